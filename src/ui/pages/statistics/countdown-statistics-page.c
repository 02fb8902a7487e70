/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pages/statistics/countdown-statistics-page.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "core/rules/countdown-opponent.h"
#include "core/coach/countdown-technique.h"
#include "core/rules/countdown-rules.h"
#include "game/modes/countdown-profile.h"
#include "game/store/countdown-store.h"
#include "ui/pages/statistics/countdown-stat-card.h"
#include "ui/widgets/countdown-choosers.h"
#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-prompts.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "ui/widgets/countdown-words.h"

struct _CountdownStatisticsPage
{
  CountdownPage parent_instance;

  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *play_button;
  GtkWidget *content;
  GtkWidget *figures;
  GtkDropDown *rules;
  GtkWidget *past_button;
  GtkWidget *charts;
  GtkWidget *cards;
  GtkFileChooserNative *chooser;
  GSignalGroup *store_signals;
};

G_DEFINE_FINAL_TYPE (CountdownStatisticsPage, countdown_statistics_page, COUNTDOWN_TYPE_PAGE)

static void
add_figure (CountdownStatisticsPage *self, const char *title, guint number, gboolean is_percent)
{
  g_autofree char *value = g_strdup_printf (is_percent ? _ ("%u%%") : "%u", number);
  CountdownCard *card = countdown_card_new ();
  GtkWidget *figure = g_object_new (GTK_TYPE_LABEL, "label", value, "ellipsize",
                                    PANGO_ELLIPSIZE_END, NULL);

  gtk_widget_add_css_class (figure, "value");
  countdown_card_append (card, figure);
  countdown_card_append (card, g_object_new (GTK_TYPE_LABEL, "label", title, "wrap", TRUE,
                                             "justify", GTK_JUSTIFY_CENTER, NULL));
  gtk_widget_add_css_class (GTK_WIDGET (card), "figure");
  gtk_widget_set_parent (GTK_WIDGET (card), self->figures);
}

static void
show_totals (CountdownStatisticsPage *self, const CountdownTotals *totals)
{
  CountdownCard *card = countdown_stat_card_add (
      self->cards, _ ("Against the Computer"), _ ("The rounds in the totals that had an opponent"));

  add_figure (self, _ ("Rounds"), totals->rounds, FALSE);
  add_figure (self, _ ("Points"), totals->points, FALSE);
  add_figure (self, _ ("Of the points on offer"),
              countdown_percent (totals->points, totals->points_on_offer), TRUE);
  add_figure (self, _ ("Exact"), countdown_percent (totals->exact, totals->rounds), TRUE);
  add_figure (self, _ ("Best answers in a row"), totals->streak, FALSE);
  add_figure (self, _ ("Longest streak"), totals->longest_streak, FALSE);
  for (guint i = COUNTDOWN_OPPONENT_NOVICE; i < COUNTDOWN_N_OPPONENTS; i++)
    {
      const CountdownHeadToHead *record = &totals->against[i];
      g_autofree char *figures = g_strdup_printf (_ ("Won %u · drawn %u · lost %u"), record->won,
                                                  record->drawn, record->lost);

      countdown_stat_card_add_row (card, countdown_opponent_get_name (i), figures);
    }
}

static void
show_rating (CountdownStatisticsPage *self, CountdownRulesId rules, const char *title)
{
  g_autoptr (GArray) ratings = countdown_store_list_ratings (countdown_page_get_store (self),
                                                             countdown_rules_get (rules));

  if (ratings->len > 1)
    countdown_stat_card_add_chart (
        countdown_stat_card_add (self->charts, title,
                                 _ ("First tries in Practice, without a hint")),
        ratings);
}

static void
show_tallies (CountdownStatisticsPage *self, CountdownRulesId rules)
{
  CountdownTallies tallies = countdown_store_get_tallies (countdown_page_get_store (self),
                                                          countdown_rules_get (rules));
  g_autofree char *scope = g_strdup_printf (
      ngettext ("%u past round without a hint, Practice and Daily included",
                "%u past rounds without a hint, Practice and Daily included", tallies.all.played),
      tallies.all.played);
  CountdownCard *techniques = countdown_stat_card_add (self->cards, _ ("By Technique"), scope);
  CountdownCard *large = countdown_stat_card_add (self->cards, _ ("By Large Tiles"), scope);

  for (guint i = 0; i < COUNTDOWN_N_TECHNIQUES; i++)
    countdown_stat_card_add_bar (techniques, countdown_technique_get_name (i),
                                 &tallies.by_technique[i]);
  for (guint i = 0; i <= COUNTDOWN_N_LARGE_TILES; i++)
    countdown_stat_card_add_bar (large, countdown_describe_split ((int) i), &tallies.by_large[i]);
}

/* Returns whether there were any. */
static gboolean
show_arena_wins (CountdownStatisticsPage *self)
{
  g_autoptr (GVariant) wins = countdown_store_get_arena_wins (countdown_page_get_store (self));
  CountdownCard *card = NULL;
  GVariantIter iter;
  const char *name;
  guint count;

  for (g_variant_iter_init (&iter, wins); g_variant_iter_next (&iter, "{&su}", &name, &count);)
    {
      g_autofree char *figures = g_strdup_printf (ngettext ("%u win", "%u wins", count), count);

      if (card == NULL)
        card = countdown_stat_card_add (self->cards, _ ("24 Arena"), _ ("Games won, by champion"));
      countdown_stat_card_add_row (card, name, figures);
    }
  return card != NULL;
}

/* Returns whether there is anything to show. */
static gboolean
update (CountdownStatisticsPage *self)
{
  CountdownRulesId rules = countdown_rules_get_index (countdown_get_chosen_rules (self->rules));
  CountdownTotals totals = countdown_store_get_totals (countdown_page_get_store (self),
                                                       countdown_rules_get (rules));

  countdown_remove_children (self->figures);
  countdown_remove_children (self->charts);
  countdown_remove_children (self->cards);
  if (rules == COUNTDOWN_RULES_CLASSIC)
    {
      show_rating (self, COUNTDOWN_RULES_CLASSIC, _ ("Practice Rating"));
      show_rating (self, COUNTDOWN_RULES_24, _ ("24 Game Rating"));
    }
  gtk_widget_set_visible (self->charts, gtk_widget_get_first_child (self->charts) != NULL);
  show_tallies (self, rules);
  show_totals (self, &totals);
  return show_arena_wins (self) || totals.rounds > 0 ||
         !countdown_store_is_empty (countdown_page_get_store (self));
}

static void
on_rules_changed (CountdownStatisticsPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    update (self);
}

static void
on_past_rounds (CountdownStatisticsPage *self)
{
  countdown_page_open (self, "history", NULL);
}

/* The page may have been left by now, so it is the window that reports. */
static void
on_exported (GObject *store, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  g_autoptr (GError) error = NULL;
  gboolean exported = countdown_store_export_finish (COUNTDOWN_STORE (store), result, &error);

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_visible (window))
    return;

  if (exported)
    countdown_toast (window, _ ("Rounds exported"));
  else
    countdown_show_error (GTK_WINDOW (window), _ ("Cannot Save the File"), error->message);
}

static void
on_file_chosen (CountdownStatisticsPage *self, int response)
{
  g_autoptr (GFile) file = countdown_take_chosen_file (&self->chooser, response);

  if (file == NULL)
    return;

  /* Quitting waits for the file. */
  g_application_hold (g_application_get_default ());
  countdown_store_export_async (countdown_page_get_store (self), file, NULL, on_exported,
                                g_object_ref (gtk_widget_get_root (GTK_WIDGET (self))));
}

static void
on_export (CountdownStatisticsPage *self)
{
  g_clear_object (&self->chooser);
  self->chooser = countdown_choose_save_file (self, _ ("Export Rounds"), "numbers-round.csv");
  g_signal_connect_object (self->chooser, "response", G_CALLBACK (on_file_chosen), self,
                           G_CONNECT_SWAPPED);
}

static void
countdown_statistics_page_dispose (GObject *object)
{
  CountdownStatisticsPage *self = COUNTDOWN_STATISTICS_PAGE (object);

  g_clear_object (&self->chooser);
  g_clear_object (&self->store_signals);

  G_OBJECT_CLASS (countdown_statistics_page_parent_class)->dispose (object);
}

static void
focus_first (CountdownStatisticsPage *self)
{
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->stack) == self->content
                             ? self->past_button
                             : self->play_button);
}

static void
countdown_statistics_page_enter (CountdownPage *page)
{
  CountdownStatisticsPage *self = COUNTDOWN_STATISTICS_PAGE (page);

  g_signal_group_set_target (self->store_signals, countdown_page_get_store (self));
  countdown_stack_show (self->stack, update (self) ? self->content : self->empty);
  focus_first (self);
}

static void
on_store_changed (CountdownStatisticsPage *self)
{
  GtkWidget *shown;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  shown = update (self) ? self->content : self->empty;
  if (shown != gtk_stack_get_visible_child (self->stack))
    {
      countdown_stack_show (self->stack, shown);
      focus_first (self);
    }
}

static void
reset (CountdownStatisticsPage *self)
{
  countdown_store_reset (countdown_page_get_store (self));
}

static void
on_reset (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_confirm (widget, _ ("Reset Statistics?"),
                     _ ("Your totals, ratings, streaks and past rounds will be lost for good."),
                     _ ("_Reset"), G_CALLBACK (reset), widget);
}

static void
countdown_statistics_page_class_init (CountdownStatisticsPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CountdownPageClass *page_class = COUNTDOWN_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = countdown_statistics_page_dispose;
  page_class->enter = countdown_statistics_page_enter;

  g_type_ensure (COUNTDOWN_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class, COUNTDOWN_RESOURCE_PATH
                                               "/countdown-statistics-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, stack);
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, empty);
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, content);
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, figures);
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, rules);
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, past_button);
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, charts);
  gtk_widget_class_bind_template_child (widget_class, CountdownStatisticsPage, cards);
  gtk_widget_class_bind_template_callback (widget_class, on_rules_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_past_rounds);
  gtk_widget_class_bind_template_callback (widget_class, on_export);

  gtk_widget_class_install_action (widget_class, "statistics.reset", NULL, on_reset);
}

static void
countdown_statistics_page_init (CountdownStatisticsPage *self)
{
  self->store_signals = g_signal_group_new (COUNTDOWN_TYPE_STORE);
  g_signal_group_connect_swapped (self->store_signals, "changed", G_CALLBACK (on_store_changed),
                                  self);
  gtk_widget_init_template (GTK_WIDGET (self));
  countdown_offer_rules (self->rules, COUNTDOWN_OFFER_ROUND_RULES);
}
