/* SPDX-License-Identifier: MIT */

/* A titled card of figures. It takes the focus, so that a screen reader reads all of it. */

#include "config.h"

#include "ui/statistics/countdown-stat-card.h"

#include <glib/gi18n.h>

#include "ui/countdown-widget-utils.h"
#include "ui/countdown-words.h"
#include "ui/statistics/countdown-chart.h"

struct _CountdownStatCard
{
  GtkBox parent_instance;

  GString *text;
};

G_DEFINE_FINAL_TYPE (CountdownStatCard, countdown_stat_card, GTK_TYPE_BOX)

static void
countdown_stat_card_finalize (GObject *object)
{
  CountdownStatCard *self = COUNTDOWN_STAT_CARD (object);

  g_string_free (self->text, TRUE);

  G_OBJECT_CLASS (countdown_stat_card_parent_class)->finalize (object);
}

static void
countdown_stat_card_class_init (CountdownStatCardClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = countdown_stat_card_finalize;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
countdown_stat_card_init (CountdownStatCard *self)
{
  self->text = g_string_new (NULL);
}

static void
add_text (CountdownStatCard *self, const char *text)
{
  g_string_append_printf (self->text, "%s%s", self->text->len > 0 ? "\n" : "", text);
  countdown_set_accessible_name (self, self->text->str);
}

/* Adds a card to the end of @parent. */
CountdownStatCard *
countdown_stat_card_add (GtkWidget *parent, const char *title)
{
  CountdownStatCard *self = g_object_new (
      COUNTDOWN_TYPE_STAT_CARD, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8, "focusable",
      TRUE, "css-classes", (const char *[]){ "card", "padded", "focus-ring", "vertical", NULL },
      NULL);
  GtkWidget *heading = countdown_wrapping_label_new (title);

  gtk_widget_add_css_class (heading, "heading");
  gtk_box_append (GTK_BOX (self), heading);
  add_text (self, title);
  gtk_widget_set_parent (GTK_WIDGET (self), parent);
  return self;
}

void
countdown_stat_card_add_row (CountdownStatCard *self, const char *name, const char *figures)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *value = countdown_wrapping_label_new (figures);
  g_autofree char *text = g_strdup_printf (_ ("%s: %s"), name, figures);

  g_object_set (value, "hexpand", TRUE, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
  gtk_widget_add_css_class (value, "muted");
  gtk_box_append (GTK_BOX (row), countdown_wrapping_label_new (name));
  gtk_box_append (GTK_BOX (row), value);
  gtk_box_append (GTK_BOX (self), row);
  add_text (self, text);
}

void
countdown_stat_card_add_bar (CountdownStatCard *self, const char *name, const CountdownTally *tally)
{
  g_autofree char *figures = countdown_describe_tally (tally);

  countdown_stat_card_add_row (self, name, figures);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction",
                                (double) tally->solved / MAX (tally->played, 1), "accessible-role",
                                GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
}

void
countdown_stat_card_add_chart (CountdownStatCard *self, GArray *ratings)
{
  CountdownChart *chart = g_object_new (COUNTDOWN_TYPE_CHART, NULL);
  g_autofree char *text = countdown_chart_show (chart, ratings);

  gtk_box_append (GTK_BOX (self), GTK_WIDGET (chart));
  gtk_box_append (GTK_BOX (self), countdown_wrapping_label_new (text));
  add_text (self, text);
}
