/* SPDX-License-Identifier: MIT */

/* A round gone over step by step, with the easiest finish from where it went wrong. */

#include "config.h"

#include "ui/pages/review/countdown-review-page.h"

#include <glib/gi18n.h>

#include "core/coach/countdown-technique.h"
#include "core/rules/countdown-working.h"
#include "core/text/countdown-phrases.h"
#include "ui/pages/round/countdown-round-page.h"
#include "ui/pages/solution/countdown-solution-page.h"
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

  CountdownWorking position;
};

G_DEFINE_FINAL_TYPE (CountdownReviewPage, countdown_review_page, COUNTDOWN_TYPE_PAGE)

static void
on_solutions (CountdownReviewPage *self)
{
  countdown_solution_page_solve (countdown_page_open (self, COUNTDOWN_TYPE_SOLUTION_PAGE),
                                 &self->position.board);
}

static void
on_retry (CountdownReviewPage *self)
{
  countdown_round_page_retry (countdown_page_open (self, COUNTDOWN_TYPE_ROUND_PAGE),
                              &self->position);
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
}

void
countdown_review_page_show (CountdownReviewPage *self, const CountdownReview *review)
{
  gboolean solvable = review->kind != COUNTDOWN_REVIEW_IMPOSSIBLE;
  g_autofree char *closest = solvable && countdown_working_get_distance (&review->shortest) > 0
                                 ? countdown_describe_closest (&review->shortest)
                                 : NULL;
  g_autofree char *text = NULL;

  self->position = countdown_working_rewind (&review->played, review->n_kept);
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

  text = countdown_coach_card_get_text (self->coach);
  countdown_announce (self, text);
}
