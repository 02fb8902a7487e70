/* SPDX-License-Identifier: MIT */

/* Results by kind of board. Each is a button that leads to practice of that kind. */

#include "config.h"

#include "ui/pages/statistics/countdown-practice-cards.h"

#include <glib/gi18n.h>

#include "ui/pages/statistics/countdown-stat-card.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "ui/widgets/countdown-words.h"

static GtkWidget *
make_face (const char *name, const char *figures, const CountdownTally *tally)
{
  GtkWidget *face = g_object_new (GTK_TYPE_GRID, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *count = countdown_styled_label_new (figures, "muted");

  g_object_set (count, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
  gtk_grid_attach (GTK_GRID (face), countdown_styled_label_new (name, "amount"), 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (face), count, 1, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (face), countdown_bar_new (tally->solved, tally->played), 0, 1, 2, 1);
  gtk_grid_attach (GTK_GRID (face),
                   g_object_new (GTK_TYPE_IMAGE, "icon-name", "media-playback-start-symbolic",
                                 "valign", GTK_ALIGN_CENTER, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL),
                   2, 0, 1, 2);
  return face;
}

static void
add_drill (
    GtkWidget *list, const char *name, const CountdownTally *tally, const char *action, guint kind)
{
  g_autofree char *figures = countdown_describe_tally (tally);
  /* Translators: as in “Practise: One large tile. 3 of 5 solved”. */
  g_autofree char *spoken = g_strdup_printf (_ ("Practise: %s. %s"), name, figures);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", make_face (name, figures, tally),
                                    "vexpand", TRUE, "has-frame", FALSE, "action-target",
                                    g_variant_new_uint32 (kind), "action-name", action, NULL);

  countdown_set_accessible_name (button, spoken);
  gtk_box_append (GTK_BOX (list), button);
}

/* Returns the box for its buttons. They are the stops for Tab, rather than the card. */
static GtkWidget *
add_list (GtkWidget *parent, const char *title, const char *scope)
{
  CountdownCard *card = countdown_stat_card_add (parent, title, scope);
  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_focusable (GTK_WIDGET (card), FALSE);
  gtk_widget_add_css_class (list, "drills");
  countdown_card_append (card, list);
  return list;
}

void
countdown_add_practice_cards (GtkWidget *parent,
                              const CountdownRules *rules,
                              const CountdownTallies *tallies)
{
  g_autofree char *scope = g_strdup_printf (
      ngettext ("%u round without a hint. Pick a row to practise it.",
                "%u rounds without a hint. Pick a row to practise it.", tallies->all.played),
      tallies->all.played);
  GtkWidget *list = add_list (parent, _ ("By Technique"), scope);

  for (guint i = 0; i < COUNTDOWN_N_TECHNIQUES; i++)
    add_drill (list, countdown_technique_get_name (i), &tallies->by_technique[i],
               "statistics.practise-technique", i);

  list = add_list (parent, _ ("By Large Tiles"), scope);
  for (guint i = 0; i <= COUNTDOWN_N_LARGE_TILES; i++)
    if (countdown_rules_chooses_large (rules) || tallies->by_large[i].played > 0)
      add_drill (list, countdown_describe_split ((int) i), &tallies->by_large[i],
                 "statistics.practise-large", i);
  gtk_widget_set_visible (gtk_widget_get_parent (list), gtk_widget_get_first_child (list) != NULL);
}
