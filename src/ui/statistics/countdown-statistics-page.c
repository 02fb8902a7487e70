/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/statistics/countdown-statistics-page.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "core/countdown-opponent.h"
#include "game/countdown-profile.h"
#include "game/countdown-statistics.h"
#include "ui/countdown-widget-utils.h"
#include "ui/widgets/countdown-columns.h"

struct _CountdownStatisticsPage
{
  CountdownPage parent_instance;

  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *play_button;
  GtkWidget *content;
  GtkWidget *figures;
  GtkListBox *records;
};

G_DEFINE_FINAL_TYPE (CountdownStatisticsPage, countdown_statistics_page, COUNTDOWN_TYPE_PAGE)

static GSettings *
get_store (CountdownStatisticsPage *self)
{
  return countdown_profile_get_statistics (countdown_page_get_profile (self));
}

static void
add_figure (CountdownStatisticsPage *self, const char *title, guint number, gboolean is_percent)
{
  g_autofree char *value = g_strdup_printf (is_percent ? _ ("%u%%") : "%u", number);
  g_autofree char *name = g_strdup_printf (_ ("%s: %s"), title, value);
  GtkWidget *card = g_object_new (
      GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "focusable", TRUE, "css-classes",
      (const char *[]){ "card", "padded", "figure", "vertical", NULL }, NULL);
  GtkWidget *figure = g_object_new (GTK_TYPE_LABEL, "label", value, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (figure, "value");
  gtk_box_append (GTK_BOX (card), figure);
  gtk_box_append (GTK_BOX (card), g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE,
                                                "justify", GTK_JUSTIFY_CENTER, NULL));
  countdown_set_accessible_name (card, name);
  gtk_widget_set_parent (card, self->figures);
}

static void
add_record (CountdownStatisticsPage *self, const char *title, const char *figures)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title", title,
                                 "subtitle", figures, NULL);

  gtk_list_box_append (self->records, row);
}

static void
countdown_statistics_page_enter (CountdownPage *page)
{
  CountdownStatisticsPage *self = COUNTDOWN_STATISTICS_PAGE (page);

  CountdownStatistics totals = countdown_statistics_load (get_store (self));
  GtkListBoxRow *row;

  countdown_remove_children (self->figures);
  add_figure (self, _ ("Rounds"), totals.rounds, FALSE);
  add_figure (self, _ ("Points"), totals.points, FALSE);
  add_figure (self, _ ("Of the points on offer"),
              countdown_statistics_percent (totals.points, totals.points_on_offer), TRUE);
  add_figure (self, _ ("Exact"), countdown_statistics_percent (totals.exact, totals.rounds), TRUE);
  add_figure (self, _ ("Best answers in a row"), totals.streak, FALSE);
  add_figure (self, _ ("Longest streak"), totals.longest_streak, FALSE);

  while ((row = gtk_list_box_get_row_at_index (self->records, 0)) != NULL)
    gtk_list_box_remove (self->records, GTK_WIDGET (row));
  for (guint i = COUNTDOWN_OPPONENT_NOVICE; i < COUNTDOWN_N_OPPONENTS; i++)
    {
      const CountdownRecord *record = &totals.records[i];
      g_autofree char *figures = g_strdup_printf (_ ("Won %u · drawn %u · lost %u"), record->won,
                                                  record->drawn, record->lost);

      add_record (self, countdown_opponent_get_name (i), figures);
    }

  countdown_stack_show (self->stack, totals.rounds > 0 ? self->content : self->empty);
  gtk_widget_grab_focus (totals.rounds > 0 ? gtk_widget_get_first_child (self->figures)
                                           : self->play_button);
}

static void
reset (CountdownStatisticsPage *self)
{
  countdown_statistics_reset (get_store (self));
  countdown_statistics_page_enter (COUNTDOWN_PAGE (self));
}

static void
on_reset (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_confirm (widget, _ ("Reset Statistics?"),
                     _ ("Your totals, streaks and records will be lost for good."), _ ("_Reset"),
                     G_CALLBACK (reset), widget);
}

static void
countdown_statistics_page_class_init (CountdownStatisticsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CountdownPageClass *page_class = COUNTDOWN_PAGE_CLASS (klass);

  page_class->enter = countdown_statistics_page_enter;

  g_type_ensure (COUNTDOWN_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class, COUNTDOWN_RESOURCE_PATH
                                               "/countdown-statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, content);
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, figures);
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, records);
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, stack);

  gtk_widget_class_install_action (widget_class, "statistics.reset", NULL, on_reset);
}

static void
countdown_statistics_page_init (CountdownStatisticsPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
