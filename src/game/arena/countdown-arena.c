/* SPDX-License-Identifier: MIT */

/* A game of the 24 Arena: deal, race, accusation, proof and verdict, until one player is left.
 * Emits "changed" for a new phase or a pause, and "buzzed" with a seat. */

#include "config.h"

#include "game/arena/countdown-arena.h"

#include "core/coach/countdown-difficulty.h"
#include "core/deal/countdown-dealer.h"
#include "core/rules/countdown-working.h"
#include "game/arena/countdown-bot.h"
#include "game/arena/countdown-lobby.h"
#include "game/arena/countdown-table.h"
#include "game/round/countdown-clock.h"
#include "game/round/countdown-scheduler.h"
#include "game/round/countdown-workbench.h"

#define DEAL_LENGTH (1500 * G_TIME_SPAN_MILLISECOND)
#define BOT_ACCUSATION_LENGTH (2200 * G_TIME_SPAN_MILLISECOND)
#define BOT_VERDICT_LENGTH (4500 * G_TIME_SPAN_MILLISECOND)

struct _CountdownArena
{
  GObject parent_instance;

  CountdownLobby lobby;
  GRand *rand;
  CountdownArenaPhase phase;
  CountdownTable table;
  CountdownBot bots[COUNTDOWN_MAX_SEATS];
  CountdownAppraisal appraisal;
  gboolean solvable;
  gint64 race_time;      /* How long the race lasted. */
  CountdownClock *clock; /* The time limit of the race or the proof. */
  CountdownClock *pace;  /* Runs out when the game or a bot next acts by itself. */
  CountdownWorkbench *workbench;
  GArray *moves; /* What is left of a bot's proof. */
  gboolean paused;
  gboolean skipping;
};

enum
{
  CHANGED,
  BUZZED,
  WON,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CountdownArena, countdown_arena, G_TYPE_OBJECT)

static gboolean
is_bot (CountdownArena *self, guint seat)
{
  return self->lobby.seats[seat].kind != COUNTDOWN_SEAT_HUMAN;
}

static void
run_clock (CountdownArena *self, CountdownClock *clock, gint64 length)
{
  countdown_clock_set (clock, length);
  if (!self->paused)
    countdown_clock_start (clock);
}

/* A length of 0 stands for no limit, or for nothing to wait for. */
static void
enter (CountdownArena *self, CountdownArenaPhase phase, gint64 limit, gint64 wait)
{
  self->phase = phase;
  run_clock (self, self->clock, limit);
  run_clock (self, self->pace, wait);
  if (self->workbench != NULL)
    countdown_workbench_set_locked (self->workbench, phase != COUNTDOWN_ARENA_PROOF);
  if (!self->skipping)
    g_signal_emit (self, signals[CHANGED], 0);
}

static void
deal (CountdownArena *self)
{
  CountdownTable *table = &self->table;

  table->hand = countdown_deal_hand (self->lobby.max_card, self->rand);
  table->n_hands++;
  table->accuser = table->accused = table->loser = COUNTDOWN_NO_SEAT;
  self->solvable = countdown_appraise_board (&table->hand, &self->appraisal);
  g_clear_object (&self->workbench);
  g_clear_pointer (&self->moves, g_array_unref);
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    {
      table->players[i].claim = COUNTDOWN_NO_CLAIM;
      table->players[i].place = 0;
      table->players[i].buzz_time = 0;
      if (is_bot (self, i) && table->players[i].lives > 0)
        self->bots[i] = countdown_bot_study (self->lobby.seats[i].kind,
                                             self->solvable ? &self->appraisal : NULL, self->rand);
    }
  enter (self, COUNTDOWN_ARENA_DEALING, 0, DEAL_LENGTH);
}

static void
show_verdict (CountdownArena *self)
{
  enter (self, COUNTDOWN_ARENA_VERDICT, 0,
         countdown_arena_has_humans (self) ? 0 : BOT_VERDICT_LENGTH);
}

static void
note_true_buzzes (CountdownArena *self, gboolean claim_holds)
{
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    {
      CountdownPlayer *player = &self->table.players[i];
      gint64 time = MAX (player->buzz_time, 1);
      gboolean is_true = i == self->table.accused
                             ? claim_holds
                             : i != self->table.accuser &&
                                   player->claim == (self->solvable ? COUNTDOWN_CLAIM_24
                                                                    : COUNTDOWN_CLAIM_IMPOSSIBLE);

      if (is_true && (player->fastest_true_buzz == 0 || time < player->fastest_true_buzz))
        player->fastest_true_buzz = time;
    }
}

static void
judge (CountdownArena *self, gboolean claim_holds)
{
  CountdownTable *table = &self->table;

  note_true_buzzes (self, claim_holds);
  table->loser = claim_holds ? table->accuser : table->accused;
  table->players[table->loser].lives--;
  table->players[table->accused].n_challenged++;
  table->players[table->accused].n_exposed += !claim_holds;
  table->players[table->accuser].n_caught += !claim_holds;
  show_verdict (self);
  if (countdown_table_count_alive (table) == 1)
    g_signal_emit (self, signals[WON], 0, countdown_table_find_champion (table));
}

static void
on_solved (CountdownArena *self)
{
  judge (self, TRUE);
}

static void
challenge (CountdownArena *self, guint seat)
{
  self->table.accused = seat;
  if (self->table.players[seat].claim == COUNTDOWN_CLAIM_IMPOSSIBLE)
    {
      judge (self, !self->solvable);
      return;
    }

  self->workbench = countdown_workbench_new_for_proof (&self->table.hand);
  g_signal_connect_object (self->workbench, "solved", G_CALLBACK (on_solved), self,
                           G_CONNECT_SWAPPED);
  if (is_bot (self, seat))
    self->moves = countdown_bot_plan_proof (&self->bots[seat], &self->table.hand, self->race_time,
                                            self->rand);
  enter (self, COUNTDOWN_ARENA_PROOF, COUNTDOWN_PROOF_LENGTH,
         is_bot (self, seat)
             ? G_TIME_SPAN_SECOND + g_array_index (self->moves, CountdownBotMove, 0).delay
             : 0);
}

static void
end_race (CountdownArena *self, gint64 time)
{
  CountdownTable *table = &self->table;
  guint n_suspects = 0;
  guint suspect = COUNTDOWN_NO_SEAT;

  self->race_time = time;
  if (countdown_table_count_thinking (table) == countdown_table_count_alive (table))
    {
      show_verdict (self);
      return;
    }

  table->accuser = countdown_table_find_slowest (table, self->rand);
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    if (countdown_table_can_accuse (table, i))
      {
        suspect = i;
        n_suspects++;
      }

  if (n_suspects == 1)
    challenge (self, suspect);
  else
    enter (self, COUNTDOWN_ARENA_ACCUSATION, 0,
           is_bot (self, table->accuser) ? BOT_ACCUSATION_LENGTH : 0);
}

static gint64
get_race_time (CountdownArena *self)
{
  return COUNTDOWN_RACE_LENGTH - countdown_clock_get_remaining (self->clock);
}

/* Returns the seat of the bot that will buzz next, or COUNTDOWN_NO_SEAT. */
static guint
find_next_buzz (CountdownArena *self, CountdownBuzz *next)
{
  guint seat = COUNTDOWN_NO_SEAT;

  *next = (CountdownBuzz){ COUNTDOWN_RACE_LENGTH, COUNTDOWN_NO_CLAIM };
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    if (is_bot (self, i) && countdown_player_is_thinking (&self->table.players[i]))
      {
        CountdownBuzz plan = countdown_bot_plan_buzz (&self->bots[i], &self->table);

        if (plan.time < next->time)
          {
            *next = plan;
            seat = i;
          }
      }
  return seat;
}

static void
await_bots (CountdownArena *self)
{
  CountdownBuzz next;

  run_clock (self, self->pace,
             find_next_buzz (self, &next) != COUNTDOWN_NO_SEAT
                 ? MAX (next.time - get_race_time (self), 1)
                 : 0);
}

static void
add_buzz (CountdownArena *self, guint seat, CountdownBuzz buzz)
{
  countdown_table_add_buzz (&self->table, seat, buzz.claim, buzz.time);
  if (!self->skipping)
    g_signal_emit (self, signals[BUZZED], 0, seat);

  if (countdown_table_count_thinking (&self->table) == 0)
    end_race (self, buzz.time);
  else
    await_bots (self);
}

static void
play_bot_move (CountdownArena *self)
{
  CountdownBotMove move = g_array_index (self->moves, CountdownBotMove, 0);

  g_array_remove_index (self->moves, 0);
  if (move.kind == COUNTDOWN_BOT_MOVE_GIVE_UP)
    {
      judge (self, FALSE);
      return;
    }

  run_clock (self, self->pace, g_array_index (self->moves, CountdownBotMove, 0).delay);
  if (move.kind == COUNTDOWN_BOT_MOVE_PICK)
    countdown_workbench_pick (self->workbench, move.argument);
  else if (move.kind == COUNTDOWN_BOT_MOVE_CHOOSE)
    countdown_workbench_choose (self->workbench, move.argument);
  else
    countdown_workbench_reset (self->workbench);
}

/* Does whatever comes next when no human acts. It reads no clock, so a game can be skipped through.
 */
static void
act (CountdownArena *self)
{
  CountdownBuzz buzz;
  guint seat;

  switch (self->phase)
    {
    case COUNTDOWN_ARENA_DEALING:
      enter (self, COUNTDOWN_ARENA_RACE, COUNTDOWN_RACE_LENGTH, 0);
      await_bots (self);
      break;
    case COUNTDOWN_ARENA_RACE:
      seat = find_next_buzz (self, &buzz);
      if (seat != COUNTDOWN_NO_SEAT)
        add_buzz (self, seat, buzz);
      else
        end_race (self, COUNTDOWN_RACE_LENGTH);
      break;
    case COUNTDOWN_ARENA_ACCUSATION:
      challenge (self, countdown_bot_accuse (&self->bots[self->table.accuser], &self->table,
                                             self->race_time));
      break;
    case COUNTDOWN_ARENA_PROOF:
      play_bot_move (self);
      break;
    case COUNTDOWN_ARENA_VERDICT:
      if (countdown_table_count_alive (&self->table) > 1)
        deal (self);
      else
        enter (self, COUNTDOWN_ARENA_OVER, 0, 0);
      break;
    case COUNTDOWN_ARENA_OVER:
    default:
      break;
    }
}

static void
on_time_up (CountdownArena *self)
{
  if (self->phase == COUNTDOWN_ARENA_RACE)
    end_race (self, COUNTDOWN_RACE_LENGTH);
  else
    judge (self, FALSE);
}

static void
countdown_arena_finalize (GObject *object)
{
  CountdownArena *self = COUNTDOWN_ARENA (object);

  countdown_clock_stop (self->clock);
  countdown_clock_stop (self->pace);
  g_object_unref (self->clock);
  g_object_unref (self->pace);
  g_clear_object (&self->workbench);
  g_clear_pointer (&self->moves, g_array_unref);
  g_rand_free (self->rand);

  G_OBJECT_CLASS (countdown_arena_parent_class)->finalize (object);
}

static void
countdown_arena_class_init (CountdownArenaClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = countdown_arena_finalize;

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[BUZZED] = g_signal_new ("buzzed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  /* Carries the champion's seat, as soon as the last life is lost. */
  signals[WON] = g_signal_new ("won", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
countdown_arena_init (CountdownArena *self)
{
}

/* The first hand is being dealt when this returns. */
CountdownArena *
countdown_arena_new (const CountdownLobby *lobby, guint32 seed, CountdownScheduler *scheduler)
{
  CountdownArena *self = g_object_new (COUNTDOWN_TYPE_ARENA, NULL);

  self->lobby = *lobby;
  self->rand = g_rand_new_with_seed (seed);
  self->clock = countdown_clock_new (scheduler);
  self->pace = countdown_clock_new (scheduler);
  g_signal_connect_object (self->clock, "expired", G_CALLBACK (on_time_up), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->pace, "expired", G_CALLBACK (act), self, G_CONNECT_SWAPPED);
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    self->table.players[i].lives = lobby->seats[i].kind != COUNTDOWN_SEAT_EMPTY ? COUNTDOWN_LIVES
                                                                                : 0;
  deal (self);
  return self;
}

static gboolean
is_in (CountdownArena *self, CountdownArenaPhase phase)
{
  return self->phase == phase && !self->paused;
}

/* A human buzzed @age microseconds ago. A press from before the cards were turned is no buzz. */
void
countdown_arena_buzz (CountdownArena *self, guint seat, CountdownClaim claim, gint64 age)
{
  if (is_in (self, COUNTDOWN_ARENA_RACE) && !is_bot (self, seat) &&
      countdown_player_is_thinking (&self->table.players[seat]) && age <= get_race_time (self))
    add_buzz (self, seat, (CountdownBuzz){ get_race_time (self) - age, claim });
}

/* Whether the accusation or the proof is a human's to make. */
gboolean
countdown_arena_awaits_human (CountdownArena *self)
{
  return (is_in (self, COUNTDOWN_ARENA_ACCUSATION) && !is_bot (self, self->table.accuser)) ||
         (is_in (self, COUNTDOWN_ARENA_PROOF) && !is_bot (self, self->table.accused));
}

void
countdown_arena_accuse (CountdownArena *self, guint seat)
{
  if (self->phase == COUNTDOWN_ARENA_ACCUSATION && countdown_arena_awaits_human (self) &&
      countdown_table_can_accuse (&self->table, seat))
    challenge (self, seat);
}

void
countdown_arena_give_up (CountdownArena *self)
{
  if (self->phase == COUNTDOWN_ARENA_PROOF && countdown_arena_awaits_human (self))
    judge (self, FALSE);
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
  while (self->phase != COUNTDOWN_ARENA_OVER)
    act (self);
  self->skipping = FALSE;
  g_signal_emit (self, signals[CHANGED], 0);
}

void
countdown_arena_set_paused (CountdownArena *self, gboolean paused)
{
  void (*turn) (CountdownClock * clock) = paused ? countdown_clock_stop : countdown_clock_start;
  if (self->paused == paused || self->phase == COUNTDOWN_ARENA_OVER)
    return;

  self->paused = paused;
  turn (self->clock);
  turn (self->pace);
  if (self->phase == COUNTDOWN_ARENA_PROOF)
    countdown_workbench_set_locked (self->workbench, paused);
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
    if (!is_bot (self, i) && self->table.players[i].lives > 0)
      return TRUE;
  return FALSE;
}

/* The cards are face down whenever looking at them would be free thinking time. */
gboolean
countdown_arena_shows_cards (CountdownArena *self)
{
  return !self->paused && self->phase != COUNTDOWN_ARENA_DEALING &&
         self->phase != COUNTDOWN_ARENA_ACCUSATION;
}

CountdownArenaPhase
countdown_arena_get_phase (CountdownArena *self)
{
  return self->phase;
}

const CountdownLobby *
countdown_arena_get_lobby (CountdownArena *self)
{
  return &self->lobby;
}

const CountdownTable *
countdown_arena_get_table (CountdownArena *self)
{
  return &self->table;
}

CountdownClock *
countdown_arena_get_clock (CountdownArena *self)
{
  return self->clock;
}

/* NULL unless this hand came to a proof. */
CountdownWorkbench *
countdown_arena_get_workbench (CountdownArena *self)
{
  return self->workbench;
}

/* The proof if it held, or else the easiest solution, or NULL if there is none. */
const CountdownWorking *
countdown_arena_get_solution (CountdownArena *self)
{
  const CountdownWorking *proof = self->workbench != NULL
                                      ? countdown_workbench_get_best (self->workbench)
                                      : NULL;

  if (proof != NULL)
    return proof;
  return self->solvable ? &self->appraisal.easiest : NULL;
}
