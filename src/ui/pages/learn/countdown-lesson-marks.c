/* SPDX-License-Identifier: MIT */

/* The stars of a lesson, and the squares for the boards of a stage. */

#include "config.h"

#include "ui/pages/learn/countdown-lesson-marks.h"

#include <glib/gi18n.h>

#include "ui/widgets/countdown-outcomes.h"
#include "ui/widgets/countdown-widget-utils.h"

static void
add_star (GtkBox *box, const char *icon)
{
  GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "valign", GTK_ALIGN_CENTER,
                                   "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_add_css_class (image, "star");
  gtk_box_append (box, image);
}

char *
countdown_describe_stars (guint n_stars)
{
  return g_strdup_printf (ngettext ("%u star out of %u", "%u stars out of %u", n_stars), n_stars,
                          COUNTDOWN_BOARDS_PER_STAGE);
}

void
countdown_show_stars (GtkBox *box, guint n_stars)
{
  g_autofree char *name = countdown_describe_stars (n_stars);

  countdown_remove_children (box);
  for (guint i = 0; i < COUNTDOWN_BOARDS_PER_STAGE; i++)
    add_star (box, i < n_stars ? "starred-symbolic" : "non-starred-symbolic");
  countdown_set_accessible_name (box, name);
}

/* There is one of @outcomes for each board of a stage. */
void
countdown_show_outcomes (GtkBox *box, const CountdownOutcome *outcomes, guint n_done)
{
  g_autofree char *name = g_strdup_printf (
      ngettext ("%u board of %u done", "%u boards of %u done", n_done), n_done,
      COUNTDOWN_BOARDS_PER_STAGE);

  countdown_outcomes_show (box, outcomes, COUNTDOWN_BOARDS_PER_STAGE);
  countdown_set_accessible_name (box, name);
}
