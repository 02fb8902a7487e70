/* SPDX-License-Identifier: MIT */

/* One round, from the deal to the score. The solver and the opponent have had their turn by the
 * time it is constructed, so neither takes any of the player's time.
 */

#include "config.h"

#include "game/round/countdown-round.h"

#include "core/coach/countdown-opponent.h"
#include "core/rules/countdown-score.h"
#include "core/solver/countdown-search.h"
#include "core/solver/countdown-solver.h"

struct _CountdownRound
{
  GObject parent_instance;

  CountdownSetup setup;
  CountdownOrigin origin;
  CountdownRoundState state;
  CountdownRoundFlags flags;
  CountdownWorkbench *workbench;
  CountdownClock *clock;
  CountdownClock *reveal;

  CountdownWorking best;
  CountdownWorking opponent;
  CountdownResult result;
  char *hinted_at; /* The position of the last hint. */
  CountdownHintGrade hint_grade;
};

enum
{
  PROP_0,
  PROP_CLOCK,
  PROP_STATE,
  PROP_WORKBENCH,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

enum
{
  FINISHED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CountdownRound, countdown_round, G_TYPE_OBJECT)

static void
set_state (CountdownRound *self, CountdownRoundState state)
{
  self->state = state;
  countdown_clock_stop (self->reveal);
  if (state == COUNTDOWN_ROUND_PLAYING)
    countdown_clock_start (self->clock);
  else
    countdown_clock_stop (self->clock);

  countdown_workbench_set_locked (self->workbench, state != COUNTDOWN_ROUND_PLAYING &&
                                                       state != COUNTDOWN_ROUND_WAITING);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_STATE]);
}

static CountdownDeclaration
declare (const CountdownWorking *working)
{
  guint64 distance = working != NULL ? countdown_working_get_distance (working)
                                     : COUNTDOWN_NO_ANSWER;

  return (CountdownDeclaration){ working, distance,
                                 working != NULL ? countdown_score (working->board.rules, distance)
                                                 : 0 };
}

static CountdownReview
review (CountdownRound *self)
{
  const CountdownWorking *declared = self->result.player.working;
  const CountdownWorking *standing = countdown_workbench_get_working (self->workbench);

  return declared != NULL ? countdown_review (declared, TRUE) : countdown_review (standing, FALSE);
}

static void
finish (CountdownRound *self)
{
  CountdownResult *result = &self->result;

  if (self->state == COUNTDOWN_ROUND_FINISHED)
    return;

  result->player = declare (countdown_workbench_get_best (self->workbench));
  result->player.points = countdown_score_against (self->setup.board.rules, result->player.distance,
                                                   result->opponent.distance);
  result->opponent.points = countdown_score_against (
      self->setup.board.rules, result->opponent.distance, result->player.distance);

  result->review = review (self);
  /* Saying that an impossible hand has no solution is as good as solving another. */
  if (result->best.working == NULL && !result->timed_out)
    result->player.points = countdown_score (self->setup.board.rules, 0);
  set_state (self, COUNTDOWN_ROUND_FINISHED);
  g_signal_emit (self, signals[FINISHED], 0);
}

static void
on_expired (CountdownRound *self)
{
  self->result.timed_out = TRUE;
  finish (self);
}

/* A move starts a held clock, so that holding it is never free time on the board. */
static void
on_moved (CountdownRound *self)
{
  if (self->state == COUNTDOWN_ROUND_WAITING)
    set_state (self, COUNTDOWN_ROUND_PLAYING);
}

static void
open_board (CountdownRound *self)
{
  gboolean hold = (self->flags & COUNTDOWN_ROUND_HOLD_CLOCK) && self->setup.seconds > 0;

  set_state (self, hold ? COUNTDOWN_ROUND_WAITING : COUNTDOWN_ROUND_PLAYING);
}

static void
countdown_round_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  CountdownRound *self = COUNTDOWN_ROUND (object);

  switch (prop_id)
    {
    case PROP_CLOCK:
      g_value_set_object (value, self->clock);
      break;
    case PROP_STATE:
      g_value_set_uint (value, self->state);
      break;
    case PROP_WORKBENCH:
      g_value_set_object (value, self->workbench);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
countdown_round_finalize (GObject *object)
{
  CountdownRound *self = COUNTDOWN_ROUND (object);

  countdown_clock_stop (self->clock);
  countdown_clock_stop (self->reveal);
  g_object_unref (self->workbench);
  g_object_unref (self->clock);
  g_object_unref (self->reveal);
  g_free (self->hinted_at);

  G_OBJECT_CLASS (countdown_round_parent_class)->finalize (object);
}

static void
countdown_round_class_init (CountdownRoundClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = countdown_round_finalize;
  object_class->get_property = countdown_round_get_property;

  properties[PROP_CLOCK] = g_param_spec_object ("clock", NULL, NULL, COUNTDOWN_TYPE_CLOCK,
                                                G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_STATE] = g_param_spec_uint ("state", NULL, NULL, 0, COUNTDOWN_ROUND_FINISHED, 0,
                                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  properties[PROP_WORKBENCH] = g_param_spec_object (
      "workbench", NULL, NULL, COUNTDOWN_TYPE_WORKBENCH, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[FINISHED] = g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                    NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
countdown_round_init (CountdownRound *self)
{
}

static void
solve (CountdownRound *self)
{
  g_autoptr (CountdownSearch) search = countdown_search_new_for_board (&self->setup.board);
  gboolean has_best = countdown_solve_closest (search, &self->best);
  gboolean has_opponent = countdown_opponent_play (self->setup.opponent, search, self->setup.seed,
                                                   &self->opponent);

  self->result.best = declare (has_best ? &self->best : NULL);
  self->result.opponent = declare (has_opponent ? &self->opponent : NULL);
}

/* With no @origin the round counts in nothing. */
CountdownRound *
countdown_round_new (const CountdownSetup *setup,
                     const CountdownOrigin *origin,
                     CountdownScheduler *scheduler)
{
  CountdownRound *self = g_object_new (COUNTDOWN_TYPE_ROUND, NULL);

  self->setup = *setup;
  self->origin = origin != NULL ? *origin : (CountdownOrigin){ COUNTDOWN_MODE_ROUND };
  self->workbench = countdown_workbench_new (&setup->board);
  self->clock = countdown_clock_new (scheduler);
  self->reveal = countdown_clock_new (scheduler);
  countdown_workbench_set_locked (self->workbench, TRUE);
  countdown_clock_set (self->clock, setup->seconds * G_TIME_SPAN_SECOND);
  countdown_clock_set (self->reveal, COUNTDOWN_REVEAL_LENGTH);
  solve (self);

  g_signal_connect_object (self->reveal, "expired", G_CALLBACK (open_board), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->clock, "expired", G_CALLBACK (on_expired), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workbench, "picked", G_CALLBACK (on_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workbench, "typed", G_CALLBACK (on_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workbench, "stepped", G_CALLBACK (on_moved), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->workbench, "solved", G_CALLBACK (finish), self, G_CONNECT_SWAPPED);
  return self;
}

void
countdown_round_begin (CountdownRound *self, CountdownRoundFlags flags)
{
  g_return_if_fail (self->state == COUNTDOWN_ROUND_DEALT);

  self->flags = flags;
  if (flags & COUNTDOWN_ROUND_REVEAL)
    {
      set_state (self, COUNTDOWN_ROUND_REVEALING);
      countdown_clock_start (self->reveal);
    }
  else
    open_board (self);
}

/* Returns whether there was a reveal to skip. */
gboolean
countdown_round_skip_reveal (CountdownRound *self)
{
  if (self->state != COUNTDOWN_ROUND_REVEALING)
    return FALSE;

  open_board (self);
  return TRUE;
}

void
countdown_round_pause (CountdownRound *self)
{
  countdown_round_skip_reveal (self);
  if (self->state == COUNTDOWN_ROUND_PLAYING)
    set_state (self, COUNTDOWN_ROUND_PAUSED);
}

/* Starts a clock that is held or paused. */
void
countdown_round_resume (CountdownRound *self)
{
  if (self->state == COUNTDOWN_ROUND_WAITING || self->state == COUNTDOWN_ROUND_PAUSED)
    set_state (self, COUNTDOWN_ROUND_PLAYING);
}

void
countdown_round_declare (CountdownRound *self)
{
  if (self->state == COUNTDOWN_ROUND_PLAYING)
    finish (self);
}

/* Leaving normally costs nothing, but it must not be a way to have a hint forgotten. */
void
countdown_round_abandon (CountdownRound *self)
{
  if (self->result.hinted)
    finish (self);
}

/* Each hint from the same position gives more away. Returns NULL unless the board is open. */
char *
countdown_round_hint (CountdownRound *self)
{
  const CountdownWorking *position = countdown_workbench_get_working (self->workbench);
  g_autofree char *steps = position->n_steps > 0 ? countdown_working_to_string (position, ";")
                                                 : g_strdup ("");

  if (countdown_workbench_is_locked (self->workbench))
    return NULL;

  on_moved (self);
  self->hint_grade = g_strcmp0 (steps, self->hinted_at) == 0
                         ? MIN (self->hint_grade + 1, COUNTDOWN_HINT_STEP)
                         : COUNTDOWN_HINT_TECHNIQUE;
  g_free (self->hinted_at);
  self->hinted_at = g_steal_pointer (&steps);
  self->result.hinted = TRUE;
  return countdown_hint (position, self->hint_grade);
}

const CountdownOrigin *
countdown_round_get_origin (CountdownRound *self)
{
  return &self->origin;
}

CountdownRoundState
countdown_round_get_state (CountdownRound *self)
{
  return self->state;
}

const CountdownSetup *
countdown_round_get_setup (CountdownRound *self)
{
  return &self->setup;
}

CountdownWorkbench *
countdown_round_get_workbench (CountdownRound *self)
{
  return self->workbench;
}

CountdownClock *
countdown_round_get_clock (CountdownRound *self)
{
  return self->clock;
}

CountdownClock *
countdown_round_get_reveal (CountdownRound *self)
{
  return self->reveal;
}

const CountdownResult *
countdown_round_get_result (CountdownRound *self)
{
  g_return_val_if_fail (self->state == COUNTDOWN_ROUND_FINISHED, NULL);

  return &self->result;
}
