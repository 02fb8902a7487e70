/* SPDX-License-Identifier: MIT */

/* A round gone over step by step, with the easiest finish from where it went wrong. Its subject
 * is the mode whose round that is. */

#include "config.h"

#include "ui/pages/review/countdown-review-page.h"

#include <glib/gi18n.h>

#include "core/coach/countdown-technique.h"
#include "core/rules/countdown-working.h"
#include "core/text/countdown-phrases.h"
#include "ui/widgets/countdown-board-strip.h"
#include "ui/widgets/countdown-card.h"
#include "ui/widgets/countdown-coach-card.h"
#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-stepper.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "ui/widgets/countdown-working-view.h"

struct _CountdownReviewPage
{
  CountdownPage parent_instance;

  CountdownBoardStrip *strip;
  GtkLabel *closest;
  CountdownCoachCard *coach;
  CountdownWorkingView *played;
  GtkWidget *finish_card;
  GtkLabel *finish_title;
  CountdownStepper *finish;
  GtkLabel *lesson;
  GtkButton *retry;

  CountdownMode *mode;
  CountdownRound *round;
  GSignalGroup *round_signals;
};

G_DEFINE_FINAL_TYPE (CountdownReviewPage, countdown_review_page, COUNTDOWN_TYPE_PAGE)

static void
show_review (CountdownReviewPage *self)
{
  const CountdownReview *review = &countdown_round_get_result (self->round)->review;
  gboolean solvable = review->kind != COUNTDOWN_REVIEW_IMPOSSIBLE;
  g_autofree char *closest = solvable && countdown_working_get_distance (&review->shortest) > 0
                                 ? countdown_describe_closest (&review->shortest)
                                 : NULL;
  g_autofree char *text = NULL;

  gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), TRUE);
  countdown_board_strip_show (self->strip, &review->played.board);
  countdown_label_set_or_hide (self->closest, closest);
  countdown_coach_card_show (self->coach, review);
  countdown_working_view_show_marked (self->played, review);
  gtk_widget_set_visible (self->finish_card, solvable);
  countdown_label_set_or_hide (
      self->lesson,
      solvable && !review->played.board.rules->cards
          ? _ (countdown_technique_get_lesson (countdown_technique_of (&review->finish))->lesson)
          : NULL);
  gtk_button_set_label (self->retry,
                        review->n_kept > 0 ? _ ("Try Again From Here") : _ ("Try Again"));
  if (solvable)
    {
      gtk_label_set_text (self->finish_title, review->n_kept > 0
                                                  ? _ ("The easiest finish from there")
                                                  : _ ("The easiest way"));
      countdown_stepper_show (self->finish, &review->finish, FALSE);
      countdown_stepper_go_to (self->finish, review->n_kept);
    }

  gtk_widget_grab_focus (GTK_WIDGET (self->retry));
  text = countdown_coach_card_get_text (self->coach);
  countdown_announce (self, text);
}

static gboolean
is_judged (CountdownReviewPage *self)
{
  return self->round != NULL && countdown_round_get_result (self->round) != NULL;
}

static void
on_solutions (CountdownReviewPage *self)
{
  if (is_judged (self))
    countdown_page_open (self, "solution", self->round);
}

static void
on_retry (CountdownReviewPage *self)
{
  const CountdownReview *review;
  CountdownWorking position;

  if (!is_judged (self))
    return;
  review = &countdown_round_get_result (self->round)->review;
  position = countdown_working_rewind (&review->played, review->n_kept);
  countdown_mode_retry (self->mode, &position);
  countdown_page_open (self, "round", self->mode);
}

static void
countdown_review_page_show (CountdownPage *page, GObject *subject)
{
  CountdownReviewPage *self = COUNTDOWN_REVIEW_PAGE (page);

  g_set_object (&self->mode, COUNTDOWN_MODE (subject));
  g_signal_group_set_target (self->round_signals, countdown_mode_get_round (self->mode));
  g_set_object (&self->round, countdown_mode_get_round (self->mode));
  if (is_judged (self))
    show_review (self);
  else
    gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (self)), FALSE);
}

static void
countdown_review_page_leave (CountdownPage *page)
{
  CountdownReviewPage *self = COUNTDOWN_REVIEW_PAGE (page);

  g_signal_group_set_target (self->round_signals, NULL);
  g_clear_object (&self->round);
  g_clear_object (&self->mode);
}

static void
countdown_review_page_dispose (GObject *object)
{
  g_clear_object (&COUNTDOWN_REVIEW_PAGE (object)->round_signals);
  G_OBJECT_CLASS (countdown_review_page_parent_class)->dispose (object);
}

static void
countdown_review_page_enter (CountdownPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (COUNTDOWN_REVIEW_PAGE (page)->retry));
}

static void
countdown_review_page_class_init (CountdownReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CountdownPageClass *page_class = COUNTDOWN_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = countdown_review_page_dispose;
  page_class->show = countdown_review_page_show;
  page_class->leave = countdown_review_page_leave;
  page_class->enter = countdown_review_page_enter;

  g_type_ensure (COUNTDOWN_TYPE_BOARD_STRIP);
  g_type_ensure (COUNTDOWN_TYPE_COACH_CARD);
  g_type_ensure (COUNTDOWN_TYPE_CARD);
  g_type_ensure (COUNTDOWN_TYPE_COLUMNS);
  g_type_ensure (COUNTDOWN_TYPE_STEPPER);
  g_type_ensure (COUNTDOWN_TYPE_WORKING_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-review-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownReviewPage, strip);
  gtk_widget_class_bind_template_child (widget_class, CountdownReviewPage, closest);
  gtk_widget_class_bind_template_child (widget_class, CountdownReviewPage, coach);
  gtk_widget_class_bind_template_child (widget_class, CountdownReviewPage, played);
  gtk_widget_class_bind_template_child (widget_class, CountdownReviewPage, finish_card);
  gtk_widget_class_bind_template_child (widget_class, CountdownReviewPage, finish_title);
  gtk_widget_class_bind_template_child (widget_class, CountdownReviewPage, finish);
  gtk_widget_class_bind_template_child (widget_class, CountdownReviewPage, lesson);
  gtk_widget_class_bind_template_child (widget_class, CountdownReviewPage, retry);
  gtk_widget_class_bind_template_callback (widget_class, on_solutions);
  gtk_widget_class_bind_template_callback (widget_class, on_retry);
}

static void
countdown_review_page_init (CountdownReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->round_signals = g_signal_group_new (COUNTDOWN_TYPE_ROUND);
  g_signal_group_connect_swapped (self->round_signals, "finished", G_CALLBACK (show_review), self);
}
