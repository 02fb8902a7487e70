/* SPDX-License-Identifier: MIT */

/* A game of the 24 Arena in play. It turns keys, bots and clocks into events, and saves them. Emits
 * "changed" for a new phase or a pause, and "buzzed" with a seat. */

#include "config.h"

#include "game/arena/countdown-arena.h"

#include <glib/gi18n.h>

#include "core/coach/countdown-difficulty.h"
#include "core/deal/countdown-dealer.h"
#include "core/text/countdown-link.h"
#include "game/arena/countdown-arena-bots.h"

#define DEAL_LENGTH (1500 * G_TIME_SPAN_MILLISECOND)
#define BOT_ACCUSATION_LENGTH (2200 * G_TIME_SPAN_MILLISECOND)
#define BOT_VERDICT_LENGTH (4500 * G_TIME_SPAN_MILLISECOND)

struct _CountdownArena
{
  GObject parent_instance;

  CountdownStore *store;
  CountdownArenaState state;
  CountdownEventLog *log;
  CountdownArenaPhase phase; /* The one that the clocks and the workbench are set for. */
  CountdownArenaBots bots;
  CountdownAppraisal appraisal;
  gboolean appraised;
  CountdownClock *clock; /* The time limit of the race or the proof. */
  CountdownClock *pace;  /* Runs out when the game or a bot next acts by itself. */
  CountdownWorkbench *workbench;
  gboolean paused;
  gboolean skipping;
};

enum
{
  CHANGED,
  BUZZED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CountdownArena, countdown_arena, G_TYPE_OBJECT)

static void follow (CountdownArena *self);

static gboolean
is_bot (CountdownArena *self, guint seat)
{
  return countdown_arena_state_is_bot (&self->state, seat);
}

static gint64
get_elapsed (CountdownArena *self)
{
  return countdown_arena_state_get_limit (&self->state) -
         countdown_clock_get_remaining (self->clock);
}

/* How long until the game or a bot acts by itself, or 0 if neither will. */
static gint64
get_wait (CountdownArena *self)
{
  const CountdownArenaState *state = &self->state;
  CountdownBuzz next;

  switch (state->phase)
    {
    case COUNTDOWN_ARENA_DEALING:
      return DEAL_LENGTH;
    case COUNTDOWN_ARENA_RACE:
      if (countdown_arena_bots_find_next_buzz (&self->bots, state, &next) == COUNTDOWN_NO_SEAT)
        return 0;
      return MAX (next.time - get_elapsed (self), 1);
    case COUNTDOWN_ARENA_ACCUSATION:
      return is_bot (self, state->table.accuser) ? BOT_ACCUSATION_LENGTH : 0;
    case COUNTDOWN_ARENA_PROOF:
      if (!is_bot (self, state->table.accused))
        return 0;
      return (state->n_bot_moves == 0 ? G_TIME_SPAN_SECOND : 0) +
             countdown_arena_bots_get_move (&self->bots, state->n_bot_moves).delay;
    case COUNTDOWN_ARENA_VERDICT:
      return countdown_arena_has_humans (self) ? 0 : BOT_VERDICT_LENGTH;
    case COUNTDOWN_ARENA_OVER:
    default:
      return 0;
    }
}

/* Starts or stops the clocks and the workbench, as the phase and the pause require. */
static void
update_running (CountdownArena *self)
{
  void (*turn) (CountdownClock *) = self->paused ? countdown_clock_stop : countdown_clock_start;

  turn (self->clock);
  turn (self->pace);
  if (self->workbench != NULL)
    countdown_workbench_set_locked (self->workbench,
                                    self->paused || self->state.phase != COUNTDOWN_ARENA_PROOF);
}

static void
enter_working (CountdownArena *self, const CountdownWorking *working)
{
  g_autofree char *keys = countdown_working_to_keys (working);
  g_autofree char *saved = countdown_working_to_keys (&self->state.proof);

  if (!g_str_equal (keys, saved) && countdown_event_log_enter (self->log, "working", "(s)", keys))
    follow (self);
}

static void
on_solved (CountdownArena *self)
{
  enter_working (self, countdown_workbench_get_best (self->workbench));
}

static void
on_worked (CountdownArena *self)
{
  const CountdownWorking *working = countdown_workbench_get_working (self->workbench);

  if (!countdown_working_is_exact (working))
    enter_working (self, working);
}

static void
begin_proof (CountdownArena *self)
{
  self->workbench = countdown_workbench_new_for_proof (&self->state.table.hand);
  if (is_bot (self, self->state.table.accused))
    countdown_arena_bots_begin_proof (&self->bots, &self->state, self->workbench);
  else
    {
      countdown_workbench_set_position (self->workbench, &self->state.proof);
      g_signal_connect_object (self->workbench, "changed", G_CALLBACK (on_worked), self,
                               G_CONNECT_SWAPPED);
    }
  g_signal_connect_object (self->workbench, "solved", G_CALLBACK (on_solved), self,
                           G_CONNECT_SWAPPED);
}

static void
study (CountdownArena *self, const CountdownBoard *hand)
{
  self->appraised = countdown_appraise_board (hand, &self->appraisal);
}

static void
begin_hand (CountdownArena *self)
{
  g_clear_object (&self->workbench);
  countdown_arena_bots_study (&self->bots, &self->state, self->appraised ? &self->appraisal : NULL);
}

static void
begin_phase (CountdownArena *self)
{
  self->phase = self->state.phase;
  if (self->phase == COUNTDOWN_ARENA_PROOF)
    begin_proof (self);
  countdown_clock_set (self->clock, countdown_arena_state_get_limit (&self->state));
  countdown_clock_spend (self->clock, self->state.elapsed);
}

/* The win and the end of the journal are one write, so that a win counts exactly once. */
static void
save (CountdownArena *self)
{
  g_autofree char *champion = NULL;

  if (countdown_arena_state_is_under_way (&self->state))
    countdown_event_log_save (self->log);
  else if (self->state.phase == COUNTDOWN_ARENA_VERDICT && self->store != NULL)
    {
      champion = countdown_lobby_get_name (&self->state.lobby,
                                           countdown_table_find_champion (&self->state.table));
      countdown_store_add_arena_win (self->store, champion, COUNTDOWN_ARENA_JOURNAL);
    }
}

/* Catches up with an event that has been entered. Returns whether it began a phase. */
static gboolean
catch_up (CountdownArena *self)
{
  gboolean is_new = self->phase != self->state.phase;

  save (self);
  if (is_new)
    begin_phase (self);
  countdown_clock_set (self->pace, get_wait (self));
  update_running (self);
  return is_new;
}

static void
follow (CountdownArena *self)
{
  if (catch_up (self) && !self->skipping)
    g_signal_emit (self, signals[CHANGED], 0);
}

static void
enter_bare (CountdownArena *self, const char *event)
{
  if (countdown_event_log_enter (self->log, event, "()"))
    follow (self);
}

static void
enter_deal (CountdownArena *self)
{
  g_autoptr (GRand) rand = countdown_arena_state_draw (&self->state, self->state.table.n_hands + 1,
                                                       COUNTDOWN_DRAW_CARDS);
  CountdownBoard hand = countdown_deal_hand (self->state.lobby.max_card, rand);
  CountdownSetup setup = countdown_setup_for_board (&hand);
  g_autofree char *link = countdown_link_format (&setup);

  study (self, &hand);
  if (!countdown_event_log_enter (self->log, "deal", "(sb)", link, self->appraised))
    g_return_if_reached ();
  begin_hand (self);
  follow (self);
}

static void
enter_buzz (CountdownArena *self, guint seat, CountdownBuzz buzz)
{
  gboolean ends_race;

  if (!countdown_event_log_enter (self->log, "buzz", "(uux)", seat, buzz.claim, buzz.time))
    return;

  ends_race = catch_up (self);
  if (!self->skipping)
    g_signal_emit (self, signals[BUZZED], 0, seat);
  if (!self->skipping && ends_race)
    g_signal_emit (self, signals[CHANGED], 0);
}

static void
enter_accusation (CountdownArena *self, guint seat)
{
  if (countdown_event_log_enter (self->log, "accuse", "(u)", seat))
    follow (self);
}

static void
enter_time (CountdownArena *self)
{
  if (countdown_event_log_enter (self->log, "clock", "(x)", get_elapsed (self)))
    save (self);
}

static void
play_bot_move (CountdownArena *self)
{
  CountdownBotMove move = countdown_arena_bots_get_move (&self->bots, self->state.n_bot_moves);

  countdown_bot_move_play (move, self->workbench);
  enter_bare (self, move.kind == COUNTDOWN_BOT_MOVE_GIVE_UP ? "give-up" : "bot-move");
}

/* Does what comes next when no human acts. It reads no clock, so a game can be skipped through. */
static void
act (CountdownArena *self)
{
  const CountdownArenaState *state = &self->state;
  CountdownBuzz buzz;
  guint seat;

  switch (state->phase)
    {
    case COUNTDOWN_ARENA_DEALING:
      enter_bare (self, "race");
      break;
    case COUNTDOWN_ARENA_RACE:
      seat = countdown_arena_bots_find_next_buzz (&self->bots, state, &buzz);
      if (seat != COUNTDOWN_NO_SEAT)
        enter_buzz (self, seat, buzz);
      else
        enter_bare (self, "time-up");
      break;
    case COUNTDOWN_ARENA_ACCUSATION:
      enter_accusation (self, countdown_bot_accuse (&self->bots.seats[state->table.accuser],
                                                    &state->table, state->race_time));
      break;
    case COUNTDOWN_ARENA_PROOF:
      play_bot_move (self);
      break;
    case COUNTDOWN_ARENA_VERDICT:
      if (countdown_arena_state_is_under_way (state))
        enter_deal (self);
      else
        enter_bare (self, "crown");
      break;
    case COUNTDOWN_ARENA_OVER:
    default:
      break;
    }
}

static void
on_time_up (CountdownArena *self)
{
  enter_bare (self, "time-up");
}

/* Each second is saved, so that killing the program wins no time with the cards. */
static void
on_second (CountdownArena *self)
{
  if (countdown_clock_is_running (self->clock))
    enter_time (self);
}

static void
countdown_arena_dispose (GObject *object)
{
  countdown_arena_set_paused (COUNTDOWN_ARENA (object), TRUE);

  G_OBJECT_CLASS (countdown_arena_parent_class)->dispose (object);
}

static void
countdown_arena_finalize (GObject *object)
{
  CountdownArena *self = COUNTDOWN_ARENA (object);

  g_object_unref (self->clock);
  g_object_unref (self->pace);
  g_clear_object (&self->workbench);
  g_clear_object (&self->store);
  countdown_arena_bots_clear (&self->bots);
  countdown_event_log_free (self->log);

  G_OBJECT_CLASS (countdown_arena_parent_class)->finalize (object);
}

static void
countdown_arena_class_init (CountdownArenaClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = countdown_arena_dispose;
  object_class->finalize = countdown_arena_finalize;

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[BUZZED] = g_signal_new ("buzzed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
countdown_arena_init (CountdownArena *self)
{
}

static CountdownArena *
arena_new (CountdownStore *store, CountdownScheduler *scheduler)
{
  CountdownArena *self = g_object_new (COUNTDOWN_TYPE_ARENA, NULL);

  g_set_object (&self->store, store);
  self->log = countdown_arena_state_open_log (&self->state, store);
  self->clock = countdown_clock_new (scheduler);
  self->pace = countdown_clock_new (scheduler);
  g_signal_connect_object (self->clock, "expired", G_CALLBACK (on_time_up), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->clock, "notify::seconds-left", G_CALLBACK (on_second), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->pace, "expired", G_CALLBACK (act), self, G_CONNECT_SWAPPED);
  return self;
}

/* @lobby must have enough players. The first hand is being dealt when this returns. The game takes
 * the place of any that is saved in @store, which may be NULL. */
CountdownArena *
countdown_arena_new (const CountdownLobby *lobby,
                     guint32 seed,
                     CountdownStore *store,
                     CountdownScheduler *scheduler)
{
  CountdownArena *self = arena_new (store, scheduler);

  countdown_event_log_enter (self->log, "set-up", "(ur)", seed, countdown_lobby_serialize (lobby));
  enter_deal (self);
  return self;
}

CountdownArena *
countdown_arena_start (CountdownProfile *profile, const CountdownLobby *lobby)
{
  return countdown_arena_new (lobby, countdown_profile_draw_seed (profile),
                              countdown_profile_get_store (profile),
                              countdown_profile_get_scheduler (profile));
}

/* Returns the saved game, paused if it would move on by itself, or NULL if there is none. */
CountdownArena *
countdown_arena_resume (CountdownProfile *profile)
{
  g_autoptr (CountdownArena) self = arena_new (countdown_profile_get_store (profile),
                                               countdown_profile_get_scheduler (profile));

  countdown_event_log_replay (self->log);
  if (!countdown_arena_state_is_under_way (&self->state))
    return NULL;

  study (self, &self->state.table.hand);
  begin_hand (self);
  begin_phase (self);
  self->paused = countdown_arena_state_get_limit (&self->state) > 0 || get_wait (self) > 0;
  catch_up (self);
  return g_steal_pointer (&self);
}

/* Returns the label of a button that resumes the saved game, or NULL if there is none. */
char *
countdown_arena_describe_saved (CountdownStore *store)
{
  CountdownArenaState state = { 0 };
  g_autoptr (CountdownEventLog) log = countdown_arena_state_open_log (&state, store);

  countdown_event_log_replay (log);
  if (!countdown_arena_state_is_under_way (&state))
    return NULL;
  return g_strdup_printf (_ ("Resume hand %u"), state.table.n_hands);
}

static gboolean
is_in (CountdownArena *self, CountdownArenaPhase phase)
{
  return self->state.phase == phase && !self->paused;
}

/* A human buzzed @age microseconds ago. A press from before the cards were turned is no buzz. */
void
countdown_arena_buzz (CountdownArena *self, guint seat, CountdownClaim claim, gint64 age)
{
  if (!self->paused && !is_bot (self, seat))
    enter_buzz (self, seat, (CountdownBuzz){ get_elapsed (self) - age, claim });
}

/* Whether the accusation or the proof is a human's to make. */
gboolean
countdown_arena_awaits_human (CountdownArena *self)
{
  return (is_in (self, COUNTDOWN_ARENA_ACCUSATION) && !is_bot (self, self->state.table.accuser)) ||
         (is_in (self, COUNTDOWN_ARENA_PROOF) && !is_bot (self, self->state.table.accused));
}

void
countdown_arena_accuse (CountdownArena *self, guint seat)
{
  if (countdown_arena_awaits_human (self))
    enter_accusation (self, seat);
}

void
countdown_arena_give_up (CountdownArena *self)
{
  if (countdown_arena_awaits_human (self))
    enter_bare (self, "give-up");
}

/* Moves on from a verdict. */
void
countdown_arena_continue (CountdownArena *self)
{
  if (is_in (self, COUNTDOWN_ARENA_VERDICT))
    act (self);
}

/* Plays the rest at once, if only bots are left. */
void
countdown_arena_skip (CountdownArena *self)
{
  if (countdown_arena_has_humans (self) || self->paused)
    return;

  self->skipping = TRUE;
  while (self->state.phase != COUNTDOWN_ARENA_OVER)
    act (self);
  self->skipping = FALSE;
  g_signal_emit (self, signals[CHANGED], 0);
}

/* A pause also saves the time that is left. */
void
countdown_arena_set_paused (CountdownArena *self, gboolean paused)
{
  if (self->paused == paused || self->state.phase == COUNTDOWN_ARENA_OVER)
    return;

  self->paused = paused;
  update_running (self);
  if (paused)
    enter_time (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
countdown_arena_is_paused (CountdownArena *self)
{
  return self->paused;
}

gboolean
countdown_arena_has_humans (CountdownArena *self)
{
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    if (!is_bot (self, i) && self->state.table.players[i].lives > 0)
      return TRUE;
  return FALSE;
}

/* The cards are face down whenever looking at them would be free thinking time. */
gboolean
countdown_arena_shows_cards (CountdownArena *self)
{
  return !self->paused && self->state.phase != COUNTDOWN_ARENA_DEALING &&
         self->state.phase != COUNTDOWN_ARENA_ACCUSATION;
}

CountdownArenaPhase
countdown_arena_get_phase (CountdownArena *self)
{
  return self->state.phase;
}

const CountdownLobby *
countdown_arena_get_lobby (CountdownArena *self)
{
  return &self->state.lobby;
}

const CountdownTable *
countdown_arena_get_table (CountdownArena *self)
{
  return &self->state.table;
}

CountdownClock *
countdown_arena_get_clock (CountdownArena *self)
{
  return self->clock;
}

/* Where the proof is made. */
CountdownWorkbench *
countdown_arena_get_workbench (CountdownArena *self)
{
  return self->workbench;
}

/* The proof if it held, or else the easiest solution, or NULL if there is none. */
const CountdownWorking *
countdown_arena_get_solution (CountdownArena *self)
{
  if (countdown_working_is_exact (&self->state.proof))
    return &self->state.proof;
  return self->appraised ? &self->appraisal.easiest : NULL;
}
