/* SPDX-License-Identifier: MIT */

/* The score of a round, and the player's working beside the opponent's and the best. */

#include "config.h"

#include "ui/pages/round/countdown-result-view.h"

#include <glib/gi18n.h>

#include "core/coach/countdown-coach.h"
#include "core/rules/countdown-opponent.h"
#include "core/rules/countdown-expression.h"
#include "core/rules/countdown-number.h"
#include "core/rules/countdown-working.h"
#include "core/text/countdown-link.h"
#include "core/text/countdown-phrases.h"
#include "ui/widgets/countdown-board-strip.h"
#include "ui/widgets/countdown-coach-card.h"
#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "ui/widgets/countdown-words.h"
#include "ui/widgets/countdown-working-view.h"

struct _CountdownResultView
{
  AdwBin parent_instance;
  GtkScrolledWindow *scroller;
  GtkWidget *time_up;
  GtkLabel *headline;
  GtkLabel *opponent_line;
  GtkLabel *verdict;
  GtkLabel *note;
  CountdownBoardStrip *strip;
  GtkLabel *player_title;
  CountdownWorkingView *player_working;
  GtkWidget *opponent_card;
  GtkLabel *opponent_title;
  CountdownWorkingView *opponent_working;
  GtkWidget *best_card;
  GtkLabel *best_title;
  CountdownWorkingView *best_working;
  GtkLabel *shortest;
  CountdownCoachCard *coach;
};

G_DEFINE_FINAL_TYPE (CountdownResultView, countdown_result_view, ADW_TYPE_BIN)

static void
countdown_result_view_class_init (CountdownResultViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (COUNTDOWN_TYPE_BOARD_STRIP);
  g_type_ensure (COUNTDOWN_TYPE_COACH_CARD);
  g_type_ensure (COUNTDOWN_TYPE_COLUMNS);
  g_type_ensure (COUNTDOWN_TYPE_WORKING_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-result-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, scroller);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, time_up);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, headline);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, opponent_line);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, verdict);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, note);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, strip);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, player_title);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, player_working);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, opponent_card);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, opponent_title);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, opponent_working);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, best_card);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, best_title);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, best_working);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, shortest);
  gtk_widget_class_bind_template_child (widget_class, CountdownResultView, coach);
}

static void
countdown_result_view_init (CountdownResultView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_declaration (GtkLabel *title,
                  CountdownWorkingView *view,
                  const char *who,
                  const CountdownWorking *working)
{
  g_autofree char *value = working != NULL
                               ? countdown_number_to_string (countdown_working_get_value (working))
                               : g_strdup (_ ("no answer"));

  countdown_label_printf (title, "%s · %s", who, value);
  countdown_working_view_show (view, working);
}

/* The easiest way comes first, and the shortest only if it saves a step. */
static void
show_best (CountdownResultView *self, const CountdownReview *review)
{
  gboolean solvable = review->kind != COUNTDOWN_REVIEW_IMPOSSIBLE;
  gboolean has_shorter = review->shortest.n_steps < review->board.easiest.n_steps;
  g_autofree char *answer = NULL;
  g_autofree char *shortest = NULL;
  g_autofree char *line = NULL;

  gtk_widget_set_visible (self->best_card, solvable);
  gtk_widget_set_visible (GTK_WIDGET (self->coach), solvable);
  if (!solvable)
    return;

  answer = countdown_describe_answer (&review->board.easiest);
  shortest = countdown_expression_format_working (&review->shortest, COUNTDOWN_SIGNS_TYPESET);
  line = g_strdup_printf (
      ngettext ("Shortest, in %u step: %s", "Shortest, in %u steps: %s", review->shortest.n_steps),
      review->shortest.n_steps, shortest);
  /* Translators: %s is such as “756 in 2 steps”. */
  countdown_label_printf (self->best_title, has_shorter ? _ ("Easiest · %s") : _ ("Best · %s"),
                          answer);
  countdown_working_view_show (self->best_working, &review->board.easiest);
  countdown_label_set_or_hide (self->shortest, has_shorter ? line : NULL);
  countdown_coach_card_show (self->coach, review);
}

void
countdown_result_view_show (CountdownResultView *self, CountdownRound *round, const char *note)
{
  const CountdownSetup *setup = countdown_round_get_setup (round);
  const CountdownResult *result = countdown_round_get_result (round);
  g_autofree char *score = countdown_describe_score (&result->player);
  g_autofree char *opponent = countdown_describe_opponent (setup->opponent, &result->opponent);

  gtk_widget_set_visible (self->time_up, result->timed_out);
  gtk_label_set_text (self->headline, score);
  countdown_set_css_class (self->headline, "exact", result->player.distance == 0);
  countdown_label_set_or_hide (self->opponent_line, opponent);
  countdown_label_set_or_hide (self->verdict, countdown_describe_board_verdict (result));
  countdown_board_strip_show (self->strip, &setup->board);

  show_declaration (self->player_title, self->player_working, _ ("You"), result->player.working);
  gtk_widget_set_visible (self->opponent_card, opponent != NULL);
  show_declaration (self->opponent_title, self->opponent_working,
                    countdown_opponent_get_name (setup->opponent), result->opponent.working);
  countdown_working_view_show_marked (self->player_working, &result->review);
  countdown_label_set_or_hide (self->note, note);
  show_best (self, &result->review);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
}

/* Plays the sound of the result, and reads it out. */
void
countdown_result_view_announce (CountdownResultView *self, CountdownRound *round)
{
  const CountdownResult *result = countdown_round_get_result (round);
  g_autofree char *text = g_strjoin (
      "\n", gtk_label_get_text (self->headline), gtk_label_get_text (self->opponent_line),
      gtk_label_get_text (self->verdict), gtk_label_get_text (self->note), NULL);
  const char *sound = result->player.points > 0 ? "success" : "step";

  countdown_play_sound (self, result->timed_out ? "time-up" : sound);
  countdown_announce (self, g_strchomp (text));
}
