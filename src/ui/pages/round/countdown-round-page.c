/* SPDX-License-Identifier: MIT */

/* A single round and then its result. */

#include "config.h"

#include "ui/pages/round/countdown-round-page.h"

#include <glib/gi18n.h>
#include <gtk/gtk.h>
#include <math.h>

#include "core/coach/countdown-coach.h"
#include "core/text/countdown-link.h"
#include "game/modes/countdown-profile.h"
#include "game/round/countdown-origin.h"
#include "game/round/countdown-workbench.h"
#include "game/store/countdown-store.h"
#include "ui/pages/countdown-grace.h"
#include "ui/pages/review/countdown-review-page.h"
#include "ui/pages/round/countdown-result-view.h"
#include "ui/pages/solution/countdown-solution-page.h"
#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-key.h"
#include "ui/widgets/countdown-round-view.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "ui/widgets/countdown-words.h"

struct _CountdownRoundPage
{
  CountdownPage parent_instance;

  GtkStack *stack;
  CountdownRoundView *round_view;
  GtkWidget *result;
  CountdownResultView *result_view;
  GtkWidget *next_button;

  CountdownRound *round;
  GSignalGroup *round_signals;
  CountdownGrace grace;
  double rating; /* Before a round of practice. */
};

G_DEFINE_FINAL_TYPE (CountdownRoundPage, countdown_round_page, COUNTDOWN_TYPE_PAGE)

static gboolean
countdown_round_page_has_game (CountdownPage *page)
{
  CountdownRoundPage *self = COUNTDOWN_ROUND_PAGE (page);

  return self->round != NULL && countdown_round_get_state (self->round) != COUNTDOWN_ROUND_FINISHED;
}

static double
get_rating (CountdownRoundPage *self)
{
  return round (countdown_store_get_rating (countdown_page_get_store (self),
                                            countdown_round_get_setup (self->round)->board.rules)
                    .rating);
}

/* Says what the round did for the player's records, or returns NULL if that is plain. */
static char *
describe_standing (CountdownRoundPage *self)
{
  const CountdownOrigin *origin = countdown_round_get_origin (self->round);

  if (!origin->counts)
    return NULL;
  if (countdown_round_get_result (self->round)->hinted)
    return g_strdup (_ ("With a hint, so it counts for no rating or record"));
  if (origin->mode != COUNTDOWN_MODE_PRACTICE || origin->repeats != 0)
    return NULL;
  return g_strdup_printf (_ ("Rating %.0f → %.0f"), self->rating, get_rating (self));
}

/* A button that is held by a key clicks on its release, even if its screen has gone by then. */
static void
update_actions (CountdownRoundPage *self)
{
  static const char *const actions[] = { "result.copy-link", "result.next", "result.review",
                                         "result.solutions", "result.try-again" };

  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    gtk_widget_action_set_enabled (GTK_WIDGET (self), actions[i],
                                   self->round != NULL &&
                                       !countdown_round_page_has_game (COUNTDOWN_PAGE (self)));
}

static void
on_finished (CountdownRoundPage *self)
{
  g_autofree char *note = describe_standing (self);

  self->grace = countdown_grace_begin (COUNTDOWN_PAGE (self), COUNTDOWN_GRACE_RESULT);
  update_actions (self);
  countdown_page_set_title (self, _ ("Result"));
  countdown_page_set_scene (self, COUNTDOWN_SCENE_PLAIN);
  countdown_result_view_show (self->result_view, self->round, note);
  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        countdown_round_get_origin (self->round)->mode == COUNTDOWN_MODE_DAILY
                            ? _ ("Continue")
                            : _ ("Next Round"));
  countdown_stack_show (self->stack, self->result);
  gtk_widget_grab_focus (self->next_button);
  countdown_result_view_announce (self->result_view, self->round);
}

static void
on_try_again (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_round_page_retry (COUNTDOWN_ROUND_PAGE (widget), NULL);
}

static void
on_next (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownRoundPage *self = COUNTDOWN_ROUND_PAGE (widget);
  CountdownRound *next = countdown_profile_follow (countdown_page_get_profile (self), self->round);

  if (next != NULL)
    countdown_round_page_play (self, next,
                               countdown_round_get_origin (next)->mode == COUNTDOWN_MODE_ROUND);
  else
    gtk_widget_activate_action (widget, "win.back", NULL);
}

static void
on_review (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownRoundPage *self = COUNTDOWN_ROUND_PAGE (widget);

  /* If the review is already open further back, going to it closes this page and its round. */
  CountdownReview review = countdown_round_get_result (self->round)->review;

  countdown_review_page_show (countdown_page_open (self, COUNTDOWN_TYPE_REVIEW_PAGE), &review);
}

static void
on_solutions (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownReview review =
      countdown_round_get_result (COUNTDOWN_ROUND_PAGE (widget)->round)->review;

  countdown_solution_page_solve_reviewed (
      countdown_page_open (widget, COUNTDOWN_TYPE_SOLUTION_PAGE), &review);
}

static void
on_copy_link (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_autofree char *link = countdown_link_format (
      countdown_round_get_setup (COUNTDOWN_ROUND_PAGE (widget)->round));

  countdown_copy (widget, link, _ ("Link copied"));
}

static void
countdown_round_page_enter (CountdownPage *page)
{
  CountdownRoundPage *self = COUNTDOWN_ROUND_PAGE (page);

  if (countdown_round_page_has_game (page))
    countdown_round_view_take_focus (self->round_view);
  else
    gtk_widget_grab_focus (self->next_button);
}

static void
countdown_round_page_setup (CountdownPage *page)
{
  countdown_workbench_view_set_profile (
      countdown_round_view_get_workbench_view (COUNTDOWN_ROUND_PAGE (page)->round_view),
      countdown_page_get_profile (page));
}

static void
countdown_round_page_leave (CountdownPage *page)
{
  CountdownRoundPage *self = COUNTDOWN_ROUND_PAGE (page);

  g_signal_group_set_target (self->round_signals, NULL);
  countdown_round_view_set_round (self->round_view, NULL);
  if (self->round != NULL)
    countdown_round_abandon (self->round);
  g_clear_object (&self->round);
  update_actions (self);
}

static void
countdown_round_page_suspend (CountdownPage *page)
{
  CountdownRoundPage *self = COUNTDOWN_ROUND_PAGE (page);

  if (self->round != NULL)
    countdown_round_pause (self->round);
}

static gboolean
countdown_round_page_intercept_input (CountdownPage *page)
{
  return countdown_round_skip_reveal (COUNTDOWN_ROUND_PAGE (page)->round);
}

static gboolean
countdown_round_page_take_key (CountdownPage *page, const CountdownKey *key)
{
  CountdownRoundPage *self = COUNTDOWN_ROUND_PAGE (page);

  return !countdown_round_page_has_game (page) && countdown_grace_swallows (&self->grace, key);
}

static void
countdown_round_page_dispose (GObject *object)
{
  CountdownRoundPage *self = COUNTDOWN_ROUND_PAGE (object);

  g_clear_object (&self->round_signals);
  g_clear_object (&self->round);

  G_OBJECT_CLASS (countdown_round_page_parent_class)->dispose (object);
}

static void
countdown_round_page_class_init (CountdownRoundPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CountdownPageClass *page_class = COUNTDOWN_PAGE_CLASS (klass);

  object_class->dispose = countdown_round_page_dispose;
  page_class->enter = countdown_round_page_enter;
  page_class->setup = countdown_round_page_setup;
  page_class->leave = countdown_round_page_leave;
  page_class->take_key = countdown_round_page_take_key;
  page_class->suspend = countdown_round_page_suspend;
  page_class->has_game = countdown_round_page_has_game;
  page_class->intercept_input = countdown_round_page_intercept_input;

  g_type_ensure (COUNTDOWN_TYPE_COLUMNS);
  g_type_ensure (COUNTDOWN_TYPE_RESULT_VIEW);
  g_type_ensure (COUNTDOWN_TYPE_ROUND_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-round-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownRoundPage, stack);
  gtk_widget_class_bind_template_child (widget_class, CountdownRoundPage, round_view);
  gtk_widget_class_bind_template_child (widget_class, CountdownRoundPage, result);
  gtk_widget_class_bind_template_child (widget_class, CountdownRoundPage, result_view);
  gtk_widget_class_bind_template_child (widget_class, CountdownRoundPage, next_button);

  gtk_widget_class_install_action (widget_class, "result.next", NULL, on_next);
  gtk_widget_class_install_action (widget_class, "result.review", NULL, on_review);
  gtk_widget_class_install_action (widget_class, "result.solutions", NULL, on_solutions);
  gtk_widget_class_install_action (widget_class, "result.try-again", NULL, on_try_again);
  gtk_widget_class_install_action (widget_class, "result.copy-link", NULL, on_copy_link);
}

static void
countdown_round_page_init (CountdownRoundPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->round_signals = g_signal_group_new (COUNTDOWN_TYPE_ROUND);
  g_signal_group_connect_swapped (self->round_signals, "finished", G_CALLBACK (on_finished), self);
}

/* Takes @round. */
void
countdown_round_page_play (CountdownRoundPage *self, CountdownRound *round, gboolean reveal)
{
  g_autofree char *title = countdown_describe_title (&countdown_round_get_setup (round)->board,
                                                     countdown_round_get_origin (round));

  g_signal_group_set_target (self->round_signals, round);
  g_clear_object (&self->round);
  self->round = round;
  update_actions (self);
  if (countdown_round_get_origin (round)->mode == COUNTDOWN_MODE_PRACTICE)
    self->rating = get_rating (self);
  countdown_page_set_title (self, title);
  countdown_page_set_scene (self, COUNTDOWN_SCENE_STAGE);
  countdown_stack_show (self->stack, GTK_WIDGET (self->round_view));
  countdown_round_view_play (self->round_view, round, countdown_page_get_settings (self), reveal);
}

/* Plays the last round again, from @position. With NULL that is the deal; with no last round, it is
 * the board of @position. */
void
countdown_round_page_retry (CountdownRoundPage *self, const CountdownWorking *position)
{
  CountdownProfile *profile = countdown_page_get_profile (self);
  CountdownSetup setup;
  CountdownRound *round;

  g_return_if_fail (self->round != NULL || position != NULL);

  if (self->round != NULL)
    round = countdown_profile_retry (profile, countdown_round_get_setup (self->round),
                                     *countdown_round_get_origin (self->round));
  else
    {
      setup = (CountdownSetup){ position->board,
                                countdown_profile_get_seconds (profile, position->board.rules) };
      round = countdown_profile_replay (profile, &setup);
    }
  if (position != NULL)
    countdown_workbench_set_position (countdown_round_get_workbench (round), position);
  countdown_round_page_play (self, round, FALSE);
}
