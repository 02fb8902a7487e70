/* SPDX-License-Identifier: MIT */

/* The standings after a round, with the best answer held back; at the end, the table by round. */

#include "config.h"

#include "ui/pages/match/countdown-scoreboard.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-working.h"
#include "core/text/countdown-phrases.h"
#include "game/match/countdown-match-plan.h"
#include "game/match/countdown-scorecard.h"
#include "ui/pages/match/countdown-match-words.h"
#include "ui/widgets/countdown-board-strip.h"
#include "ui/widgets/countdown-card.h"
#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-shortcuts.h"
#include "ui/widgets/countdown-stepper.h"
#include "ui/widgets/countdown-widget-utils.h"

#define MOST_IN_LARGE_TYPE 6 /* More rows would not fit on a screen. */

struct _CountdownScoreboard
{
  AdwBin parent_instance;

  GtkLabel *headline;
  CountdownCard *rows;
  GtkWidget *answer_card;
  CountdownBoardStrip *strip;
  GtkWidget *reveal_button;
  GtkWidget *review_button;
  GtkLabel *best;
  CountdownStepper *stepper;

  CountdownWorking answer;
};

G_DEFINE_FINAL_TYPE (CountdownScoreboard, countdown_scoreboard, ADW_TYPE_BIN)

static void
set_revealed (CountdownScoreboard *self, gboolean revealed)
{
  gtk_widget_set_visible (GTK_WIDGET (self->best), revealed);
  gtk_widget_set_visible (GTK_WIDGET (self->stepper), revealed);
  gtk_widget_set_visible (GTK_WIDGET (self->strip), !revealed);
  gtk_widget_set_visible (self->reveal_button, !revealed);
}

/* The first call says how close the board allowed, and each later one shows a step. */
static void
on_reveal (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownScoreboard *self = COUNTDOWN_SCOREBOARD (widget);
  g_autofree char *text = NULL;
  gboolean had_focus = gtk_widget_is_focus (self->reveal_button);

  if (gtk_widget_get_visible (GTK_WIDGET (self->stepper)))
    {
      countdown_stepper_move (self->stepper, TRUE);
      return;
    }

  text = countdown_describe_closest (&self->answer);
  gtk_label_set_text (self->best, text);
  countdown_stepper_show (self->stepper, &self->answer, TRUE);
  set_revealed (self, TRUE);
  if (had_focus)
    countdown_stepper_take_focus (self->stepper);
  countdown_announce (self, text);
}

static void
countdown_scoreboard_class_init (CountdownScoreboardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (COUNTDOWN_TYPE_BOARD_STRIP);
  g_type_ensure (COUNTDOWN_TYPE_CARD);
  g_type_ensure (COUNTDOWN_TYPE_COLUMNS);
  g_type_ensure (COUNTDOWN_TYPE_STEPPER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-scoreboard.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownScoreboard, headline);
  gtk_widget_class_bind_template_child (widget_class, CountdownScoreboard, rows);
  gtk_widget_class_bind_template_child (widget_class, CountdownScoreboard, answer_card);
  gtk_widget_class_bind_template_child (widget_class, CountdownScoreboard, strip);
  gtk_widget_class_bind_template_child (widget_class, CountdownScoreboard, reveal_button);
  gtk_widget_class_bind_template_child (widget_class, CountdownScoreboard, best);
  gtk_widget_class_bind_template_child (widget_class, CountdownScoreboard, review_button);
  gtk_widget_class_bind_template_child (widget_class, CountdownScoreboard, stepper);
  gtk_widget_class_install_action (widget_class, "scoreboard.reveal", NULL, on_reveal);
}

static void
countdown_scoreboard_init (CountdownScoreboard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  countdown_shortcuts_add (self, COUNTDOWN_SHORTCUTS_SCOREBOARD);
}

/* Returns a cell for each round: its number, or if @index is a contestant's, their points. */
static GtkWidget *
cells_new (CountdownMatch *match, guint index)
{
  GtkWidget *cells = g_object_new (COUNTDOWN_TYPE_COLUMNS, "column-width", 1.8, "spacing", 0.2,
                                   NULL);

  for (guint i = 0; i < countdown_match_count_rounds (match); i++)
    {
      guint figure = index == COUNTDOWN_NOBODY
                         ? i + 1
                         : countdown_scorecard_get_points (countdown_match_get_scorecard (match, i),
                                                           index);
      GtkLabel *cell = g_object_new (GTK_TYPE_LABEL, NULL);

      countdown_label_printf (cell, "%u", figure);
      gtk_widget_add_css_class (GTK_WIDGET (cell), index == COUNTDOWN_NOBODY ? "muted"
                                                   : figure > 0              ? "scored"
                                                                             : "blank");
      gtk_widget_set_parent (GTK_WIDGET (cell), cells);
    }
  gtk_widget_add_css_class (cells, "cells");
  return cells;
}

static void
add_row (CountdownScoreboard *self, CountdownMatch *match, guint index, GString *spoken)
{
  gboolean over = countdown_match_get_phase (match) == COUNTDOWN_MATCH_OVER;
  guint total = countdown_match_get_total (match, index);
  g_autofree char *outcome = countdown_describe_scorecard_row (
      countdown_match_get_last_scorecard (match), index);
  g_autofree char *figure = g_strdup_printf ("%u", total);
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12);
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand",
                                   TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *name = countdown_wrapping_label_new (countdown_match_get_name (match, index));
  GtkWidget *points = gtk_label_new (figure);

  gtk_widget_add_css_class (name, "contestant");
  gtk_widget_add_css_class (points, "total");
  countdown_set_css_class (points, "leader", total > 0 && countdown_match_is_leader (match, index));
  gtk_box_append (GTK_BOX (words), name);
  gtk_box_append (GTK_BOX (words),
                  over ? cells_new (match, index) : countdown_wrapping_label_new (outcome));
  gtk_box_append (GTK_BOX (row), words);
  gtk_box_append (GTK_BOX (row), points);
  countdown_card_append (self->rows, row);

  g_string_append_c (spoken, '\n');
  /* Translators: a player, what they declared in this round, and their total. */
  g_string_append_printf (spoken, _ ("%s: %s. Total %u."), countdown_match_get_name (match, index),
                          outcome, total);
}

static void
add_round_numbers (CountdownScoreboard *self, CountdownMatch *match)
{
  GtkWidget *title = countdown_wrapping_label_new (_ ("Points by round"));
  GtkWidget *cells = cells_new (match, COUNTDOWN_NOBODY);

  gtk_widget_add_css_class (title, "muted");
  gtk_widget_add_css_class (cells, "numbers");
  countdown_card_append (self->rows, title);
  countdown_card_append (self->rows, cells);
}

static int
compare_totals (gconstpointer a, gconstpointer b, gpointer match)
{
  return (int) countdown_match_get_total (match, *(const guint *) b) -
         (int) countdown_match_get_total (match, *(const guint *) a);
}

/* Returns what to announce. */
char *
countdown_scoreboard_show (CountdownScoreboard *self, CountdownMatch *match)
{
  g_autofree char *headline = countdown_describe_match_standing (match);
  GString *spoken = g_string_new (headline);
  guint n_contestants = countdown_match_get_plan (match)->n_contestants;
  const CountdownWorking *answer = countdown_match_get_answer (match);
  guint order[COUNTDOWN_MAX_CONTESTANTS];

  countdown_set_css_class (self, "for-a-room", n_contestants <= MOST_IN_LARGE_TYPE);
  gtk_label_set_text (self->headline, headline);
  if (answer != NULL)
    self->answer = *answer;
  countdown_board_strip_show (self->strip, &countdown_match_get_last_scorecard (match)->board);
  set_revealed (self, FALSE);
  gtk_widget_set_visible (self->answer_card, answer != NULL && countdown_match_get_phase (match) ==
                                                                   COUNTDOWN_MATCH_SCORED);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "scoreboard.reveal",
                                 gtk_widget_get_visible (self->answer_card));
  gtk_widget_set_visible (self->review_button, countdown_match_get_review (match) != NULL);
  countdown_remove_children (self->rows);
  if (countdown_match_get_phase (match) == COUNTDOWN_MATCH_OVER)
    add_round_numbers (self, match);

  for (guint i = 0; i < n_contestants; i++)
    order[i] = i;
  g_qsort_with_data (order, (int) n_contestants, sizeof *order, compare_totals, match);
  for (guint i = 0; i < n_contestants; i++)
    add_row (self, match, order[i], spoken);
  return g_string_free (spoken, FALSE);
}
