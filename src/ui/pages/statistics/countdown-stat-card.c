/* SPDX-License-Identifier: MIT */

/* The parts of a titled card: figures, bars and charts. */

#include "config.h"

#include "ui/pages/statistics/countdown-stat-card.h"

#include "ui/widgets/countdown-widget-utils.h"

GtkWidget *
countdown_styled_label_new (const char *text, const char *style)
{
  GtkWidget *label = countdown_wrapping_label_new (text);

  gtk_widget_add_css_class (label, style);
  return label;
}

/* It says nothing to a screen reader, so it needs its figures beside it. */
GtkWidget *
countdown_bar_new (double part, double whole)
{
  return g_object_new (GTK_TYPE_PROGRESS_BAR, "fraction", part / MAX (whole, 1), "hexpand", TRUE,
                       "valign", GTK_ALIGN_CENTER, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

/* Adds a large value over its @name. */
GtkWidget *
countdown_figure_add (GtkWidget *parent, const char *name, const char *format, ...)
{
  GtkWidget *figure = GTK_WIDGET (countdown_card_new ());
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_widget_set_css_classes (figure, (const char *[]){ "stat", "focus-ring", NULL });
  gtk_widget_set_focusable (figure, FALSE);
  g_object_set (gtk_widget_get_layout_manager (figure), "spacing", 0, NULL);
  gtk_widget_set_parent (g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                       PANGO_ELLIPSIZE_END, "css-classes",
                                       (const char *[]){ "value", NULL }, NULL),
                         figure);
  gtk_widget_set_parent (countdown_styled_label_new (name, "muted"), figure);
  gtk_widget_set_parent (figure, parent);
  return figure;
}

/* Adds a card to the end of @parent. @scope says what its figures count. */
CountdownCard *
countdown_stat_card_add (GtkWidget *parent, const char *title, const char *scope)
{
  CountdownCard *card = countdown_card_new ();
  GtkWidget *head = gtk_box_new (GTK_ORIENTATION_VERTICAL, 2);

  gtk_box_append (GTK_BOX (head), countdown_styled_label_new (title, "card-title"));
  gtk_box_append (GTK_BOX (head), countdown_styled_label_new (scope, "muted"));
  countdown_card_append (card, head);
  gtk_widget_set_parent (GTK_WIDGET (card), parent);
  return card;
}

void
countdown_stat_card_add_row (CountdownCard *card, const char *name, const char *format, ...)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  g_autofree char *text = NULL;
  GtkWidget *value;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  value = countdown_styled_label_new (text, "amount");
  g_object_set (value, "hexpand", TRUE, "xalign", 1.0, "justify", GTK_JUSTIFY_RIGHT, NULL);
  gtk_widget_add_css_class (row, "entry-row");
  gtk_box_append (GTK_BOX (row), countdown_wrapping_label_new (name));
  gtk_box_append (GTK_BOX (row), value);
  countdown_card_append (card, row);
}

/* Returns a row for countdown_figure_add(). */
GtkWidget *
countdown_stat_card_add_figures (CountdownCard *card)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 8, NULL);

  countdown_card_append (card, row);
  return row;
}

void
countdown_stat_card_add_chart (CountdownCard *card,
                               CountdownPlot plot,
                               GArray *values,
                               const char *description)
{
  countdown_card_append (card, countdown_chart_new (plot, values, description));
  countdown_card_append (card, countdown_wrapping_label_new (description));
}
