/* SPDX-License-Identifier: MIT */

/* A lesson starter: boards that are shown to a class in turn, each with its own clock and slate.
 * Going forward and back runs all of it. "changed" is emitted for the board in view, its timing
 * and the number of pupils on phones. */

#include "config.h"

#include "game/starter/countdown-starter.h"

/* Going forward reveals a way, and then more until so many are up. */
#define ENOUGH_WAYS 2
/* Before that, it puts up so many of the methods from phones. */
#define ENOUGH_METHODS 3

typedef struct
{
  CountdownBoard board;
  CountdownSlate *slate; /* NULL until the board is first shown. */
  CountdownClock *clock;
  CountdownTiming timing;
} Turn;

struct _CountdownStarter
{
  GObject parent_instance;

  char *name;
  CountdownScheduler *scheduler;
  guint seconds;
  Turn *turns;
  guint n_turns;
  guint n_pupils;
  guint index;     /* One past the last board at the end. */
  guint n_waiting; /* Steps forward that wait for the board to be solved. */
};

enum
{
  CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CountdownStarter, countdown_starter, G_TYPE_OBJECT)

static void
countdown_starter_finalize (GObject *object)
{
  CountdownStarter *self = COUNTDOWN_STARTER (object);

  for (guint i = 0; i < self->n_turns; i++)
    {
      g_clear_object (&self->turns[i].slate);
      g_clear_object (&self->turns[i].clock);
    }
  g_free (self->turns);
  g_free (self->name);
  g_object_unref (self->scheduler);

  G_OBJECT_CLASS (countdown_starter_parent_class)->finalize (object);
}

static void
countdown_starter_class_init (CountdownStarterClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = countdown_starter_finalize;

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
countdown_starter_init (CountdownStarter *self)
{
}

static Turn *
get_turn (CountdownStarter *self)
{
  return &self->turns[MIN (self->index, self->n_turns - 1)];
}

static void
set_timing (CountdownStarter *self, CountdownTiming timing)
{
  Turn *turn = get_turn (self);

  turn->timing = timing;
  if (timing == COUNTDOWN_TIMING_RUNNING)
    countdown_clock_start (turn->clock);
  else
    countdown_clock_stop (turn->clock);
  countdown_slate_set_collected (turn->slate, timing == COUNTDOWN_TIMING_OVER);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
wind_clock (CountdownStarter *self)
{
  countdown_clock_set (get_turn (self)->clock, self->seconds * G_TIME_SPAN_SECOND);
  set_timing (self, self->seconds > 0 ? COUNTDOWN_TIMING_READY : COUNTDOWN_TIMING_NONE);
}

static void
on_expired (CountdownStarter *self)
{
  set_timing (self, COUNTDOWN_TIMING_OVER);
}

static void
on_slate_changed (CountdownStarter *self)
{
  guint n_waiting = self->n_waiting;

  self->n_waiting = 0;
  while (n_waiting-- > 0)
    countdown_starter_go_forward (self);
}

static void
begin_turn (CountdownStarter *self)
{
  Turn *turn = get_turn (self);

  turn->clock = countdown_clock_new (self->scheduler);
  turn->slate = countdown_slate_new (&turn->board, self->scheduler);
  g_signal_connect_object (turn->clock, "expired", G_CALLBACK (on_expired), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (turn->slate, "changed", G_CALLBACK (on_slate_changed), self,
                           G_CONNECT_SWAPPED);
  wind_clock (self);
}

/* There must be a board, and each must be solvable. With 0 @seconds there is no clock. */
CountdownStarter *
countdown_starter_new (const char *name,
                       const CountdownBoard *boards,
                       guint n_boards,
                       guint seconds,
                       CountdownScheduler *scheduler)
{
  CountdownStarter *self;

  g_return_val_if_fail (n_boards > 0, NULL);

  self = g_object_new (COUNTDOWN_TYPE_STARTER, NULL);
  self->name = g_strdup (name);
  self->scheduler = g_object_ref (scheduler);
  self->seconds = seconds;
  self->turns = g_new0 (Turn, n_boards);
  self->n_turns = n_boards;
  for (guint i = 0; i < n_boards; i++)
    self->turns[i].board = boards[i];
  begin_turn (self);
  return self;
}

const char *
countdown_starter_get_name (CountdownStarter *self)
{
  return self->name;
}

guint
countdown_starter_count_boards (CountdownStarter *self)
{
  return self->n_turns;
}

guint
countdown_starter_get_index (CountdownStarter *self)
{
  return self->index;
}

gboolean
countdown_starter_has_ended (CountdownStarter *self)
{
  return self->index == self->n_turns;
}

/* Whether it has not ended, and methods are up on some board. */
gboolean
countdown_starter_is_under_way (CountdownStarter *self)
{
  for (guint i = 0; i < self->n_turns; i++)
    if (self->turns[i].slate != NULL && countdown_slate_count_methods (self->turns[i].slate) > 0)
      return !countdown_starter_has_ended (self);
  return FALSE;
}

/* That of the board in view, or at the end that of the last. */
CountdownSlate *
countdown_starter_get_slate (CountdownStarter *self)
{
  return get_turn (self)->slate;
}

/* NULL for a board that has not been shown. */
CountdownSlate *
countdown_starter_peek_slate (CountdownStarter *self, guint index)
{
  return self->turns[index].slate;
}

/* Goes so many boards on, or back. All that is up stays with its board. */
void
countdown_starter_turn (CountdownStarter *self, int n_boards)
{
  guint index = CLAMP ((int) self->index + n_boards, 0, (int) self->n_turns);

  if (index == self->index)
    return;

  countdown_starter_pause (self);
  self->index = index;
  self->n_waiting = 0;
  if (get_turn (self)->slate == NULL)
    begin_turn (self);
  else
    g_signal_emit (self, signals[CHANGED], 0);
}

/* Those on phones. */
guint
countdown_starter_get_n_pupils (CountdownStarter *self)
{
  return self->n_pupils;
}

void
countdown_starter_set_n_pupils (CountdownStarter *self, guint n_pupils)
{
  self->n_pupils = n_pupils;
  g_signal_emit (self, signals[CHANGED], 0);
}

/* The pupil has gone for good. */
void
countdown_starter_withdraw (CountdownStarter *self, guint pupil)
{
  for (guint i = 0; i < self->n_turns; i++)
    if (self->turns[i].slate != NULL)
      countdown_slate_withdraw (self->turns[i].slate, pupil);
}

CountdownClock *
countdown_starter_get_clock (CountdownStarter *self)
{
  return get_turn (self)->clock;
}

CountdownTiming
countdown_starter_get_timing (CountdownStarter *self)
{
  return countdown_starter_has_ended (self) ? COUNTDOWN_TIMING_NONE : get_turn (self)->timing;
}

void
countdown_starter_pause (CountdownStarter *self)
{
  if (countdown_starter_get_timing (self) == COUNTDOWN_TIMING_RUNNING)
    set_timing (self, COUNTDOWN_TIMING_PAUSED);
}

void
countdown_starter_toggle_clock (CountdownStarter *self)
{
  CountdownTiming timing = countdown_starter_get_timing (self);

  if (timing == COUNTDOWN_TIMING_READY || timing == COUNTDOWN_TIMING_PAUSED)
    set_timing (self, COUNTDOWN_TIMING_RUNNING);
  else
    countdown_starter_pause (self);
}

/* A clock that is waiting or paused stays so. If time was up, or there was no clock, one runs. */
void
countdown_starter_add_time (CountdownStarter *self)
{
  Turn *turn = get_turn (self);
  gboolean afresh = turn->timing == COUNTDOWN_TIMING_NONE || turn->timing == COUNTDOWN_TIMING_OVER;
  gint64 remaining = afresh ? 0 : countdown_clock_get_remaining (turn->clock);
  gint64 spent = afresh ? 0 : countdown_clock_get_length (turn->clock) - remaining;

  if (countdown_starter_has_ended (self))
    return;

  countdown_clock_set (turn->clock,
                       spent + remaining + COUNTDOWN_EXTRA_SECONDS * G_TIME_SPAN_SECOND);
  countdown_clock_spend (turn->clock, spent);
  set_timing (self, afresh ? COUNTDOWN_TIMING_RUNNING : turn->timing);
}

static gboolean
wants_way (CountdownSlate *slate)
{
  guint n_revealed = countdown_slate_count_revealed (slate);

  return (n_revealed == 0 || n_revealed + countdown_slate_count_found (slate) < ENOUGH_WAYS) &&
         countdown_slate_can_reveal (slate);
}

static gboolean
wants_method (CountdownSlate *slate)
{
  return countdown_slate_count_put_up (slate) < ENOUGH_METHODS &&
         !countdown_slate_is_revealing (slate) && countdown_slate_get_next_group (slate) != NULL;
}

CountdownCue
countdown_starter_get_cue (CountdownStarter *self)
{
  Turn *turn = get_turn (self);
  gboolean solved = countdown_slate_has_exact (turn->slate);

  if (countdown_starter_has_ended (self))
    return COUNTDOWN_CUE_NONE;
  if (turn->timing == COUNTDOWN_TIMING_RUNNING)
    return COUNTDOWN_CUE_STOP_CLOCK;
  if (turn->timing == COUNTDOWN_TIMING_READY && !solved)
    return COUNTDOWN_CUE_START_CLOCK;
  if (turn->timing == COUNTDOWN_TIMING_PAUSED && !solved)
    return COUNTDOWN_CUE_RESUME_CLOCK;
  if (self->n_pupils > 0 && !countdown_slate_is_collected (turn->slate))
    return COUNTDOWN_CUE_COLLECT;
  if (wants_method (turn->slate))
    return COUNTDOWN_CUE_METHOD;
  if (countdown_slate_get_ways (turn->slate) == NULL)
    return COUNTDOWN_CUE_WAIT;
  if (countdown_slate_is_revealing (turn->slate))
    return COUNTDOWN_CUE_STEP;
  if (!solved && countdown_slate_can_hint (turn->slate))
    return COUNTDOWN_CUE_HINT;
  if (wants_way (turn->slate))
    return COUNTDOWN_CUE_WAY;
  return self->index + 1 < self->n_turns ? COUNTDOWN_CUE_NEXT_BOARD : COUNTDOWN_CUE_FINISH;
}

void
countdown_starter_go_forward (CountdownStarter *self)
{
  CountdownSlate *slate = get_turn (self)->slate;

  switch (countdown_starter_get_cue (self))
    {
    case COUNTDOWN_CUE_START_CLOCK:
    case COUNTDOWN_CUE_RESUME_CLOCK:
      set_timing (self, COUNTDOWN_TIMING_RUNNING);
      break;
    case COUNTDOWN_CUE_STOP_CLOCK:
      set_timing (self, COUNTDOWN_TIMING_OVER);
      break;
    case COUNTDOWN_CUE_COLLECT:
      countdown_slate_set_collected (slate, TRUE);
      break;
    case COUNTDOWN_CUE_METHOD:
      countdown_slate_put_up (slate, countdown_slate_get_next_group (slate));
      break;
    case COUNTDOWN_CUE_WAIT:
      self->n_waiting++;
      break;
    case COUNTDOWN_CUE_HINT:
      countdown_slate_hint (slate);
      break;
    case COUNTDOWN_CUE_WAY:
    case COUNTDOWN_CUE_STEP:
      countdown_slate_reveal (slate);
      break;
    case COUNTDOWN_CUE_NEXT_BOARD:
    case COUNTDOWN_CUE_FINISH:
      countdown_starter_turn (self, 1);
      break;
    case COUNTDOWN_CUE_NONE:
    default:
      break;
    }
}

/* Returns FALSE if the clock has not been started, and nothing has been collected. */
static gboolean
take_back_clock (CountdownStarter *self)
{
  Turn *turn = get_turn (self);

  if (turn->timing != COUNTDOWN_TIMING_OVER && countdown_slate_is_collected (turn->slate))
    {
      countdown_slate_set_collected (turn->slate, FALSE);
      return TRUE;
    }
  if (turn->timing == COUNTDOWN_TIMING_NONE || turn->timing == COUNTDOWN_TIMING_READY)
    return FALSE;

  if (turn->timing == COUNTDOWN_TIMING_OVER && countdown_clock_get_remaining (turn->clock) > 0)
    set_timing (self, COUNTDOWN_TIMING_RUNNING);
  else
    wind_clock (self);
  return TRUE;
}

/* Takes back a step forward. Typed methods stay, and so does all that was handed in. */
void
countdown_starter_go_back (CountdownStarter *self)
{
  if (self->n_waiting > 0)
    self->n_waiting--;
  else if (countdown_starter_has_ended (self) ||
           (!countdown_slate_take_back (get_turn (self)->slate) && !take_back_clock (self)))
    countdown_starter_turn (self, -1);
}
