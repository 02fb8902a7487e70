/* SPDX-License-Identifier: MIT */

/* Fills a titled card with figures, bars and charts. */

#include "config.h"

#include "ui/pages/statistics/countdown-stat-card.h"

#include "ui/pages/statistics/countdown-chart.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "ui/widgets/countdown-words.h"

/* Adds a card to the end of @parent. @scope says what its figures count. */
CountdownCard *
countdown_stat_card_add (GtkWidget *parent, const char *title, const char *scope)
{
  CountdownCard *card = countdown_card_new ();
  GtkWidget *heading = countdown_wrapping_label_new (title);
  GtkWidget *caption = countdown_wrapping_label_new (scope);

  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_add_css_class (caption, "muted");
  countdown_card_append (card, heading);
  countdown_card_append (card, caption);
  gtk_widget_set_parent (GTK_WIDGET (card), parent);
  return card;
}

void
countdown_stat_card_add_row (CountdownCard *card, const char *name, const char *figures)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *value = countdown_wrapping_label_new (figures);

  g_object_set (value, "hexpand", TRUE, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
  gtk_widget_add_css_class (value, "muted");
  gtk_box_append (GTK_BOX (row), countdown_wrapping_label_new (name));
  gtk_box_append (GTK_BOX (row), value);
  countdown_card_append (card, row);
}

void
countdown_stat_card_add_bar (CountdownCard *card, const char *name, const CountdownTally *tally)
{
  g_autofree char *figures = countdown_describe_tally (tally);

  countdown_stat_card_add_row (card, name, figures);
  countdown_card_append (card,
                         g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction",
                                       (double) tally->solved / MAX (tally->played, 1),
                                       "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
}

void
countdown_stat_card_add_chart (CountdownCard *card, GArray *ratings)
{
  CountdownChart *chart = g_object_new (COUNTDOWN_TYPE_CHART, NULL);
  g_autofree char *text = countdown_chart_show (chart, ratings);

  countdown_card_append (card, GTK_WIDGET (chart));
  countdown_card_append (card, countdown_wrapping_label_new (text));
}
