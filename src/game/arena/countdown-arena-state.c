/* SPDX-License-Identifier: MIT */

/* The rules of the 24 Arena. For lives: deal, race, accusation, proof and verdict, until one player
 * is left. For points: each buzz is put to the test at once, and if it fails the others race on. */

#include "config.h"

#include "game/arena/countdown-arena-state.h"

/* A false start locks the buzzers this far into the race, and a press on them prolongs the lock. */
#define LOCK_LENGTH (1500 * G_TIME_SPAN_MILLISECOND)
#define RELOCK_LENGTH G_TIME_SPAN_SECOND

/* Nobody can have looked at the cards by then. A false claim is blind for longer. */
#define BLIND_TIME (900 * G_TIME_SPAN_MILLISECOND)
#define BLIND_BLUFF_TIME (2 * G_TIME_SPAN_SECOND)

GRand *
countdown_arena_state_draw (const CountdownArenaState *state, guint hand, CountdownDraw draw)
{
  guint32 seeds[] = { state->seed, hand, draw };

  return g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
}

/* How long this phase may last, or 0 for no limit. */
gint64
countdown_arena_state_get_limit (const CountdownArenaState *state)
{
  if (state->phase == COUNTDOWN_ARENA_RACE)
    return COUNTDOWN_RACE_LENGTH;
  return state->phase == COUNTDOWN_ARENA_PROOF
             ? state->lobby.options.proof_seconds * G_TIME_SPAN_SECOND
             : 0;
}

gboolean
countdown_arena_state_is_bot (const CountdownArenaState *state, guint seat)
{
  return state->lobby.seats[seat].kind != COUNTDOWN_SEAT_HUMAN;
}

/* Whether a hand has been dealt, and nobody has won. */
gboolean
countdown_arena_state_is_under_way (const CountdownArenaState *state)
{
  return state->table.n_hands > 0 &&
         countdown_table_find_champion (&state->table) == COUNTDOWN_NO_SEAT;
}

/* A race goes on from where it stopped. */
void
countdown_arena_state_enter (CountdownArenaState *state, CountdownArenaPhase phase)
{
  state->phase = phase;
  state->elapsed = phase == COUNTDOWN_ARENA_RACE ? state->table.race_time : 0;
}

/* @time is on the clock of the race. */
void
countdown_arena_state_false_start (CountdownArenaState *state, guint seat, gint64 time)
{
  CountdownPlayer *player = &state->table.players[seat];
  gint64 until = MAX (state->table.race_time + LOCK_LENGTH, time + RELOCK_LENGTH);

  player->locked_until = MAX (player->locked_until, until);
}

static void
note_if_blind (CountdownArenaState *state, guint seat, gint64 limit)
{
  CountdownPlayer *player = &state->table.players[seat];

  if (!countdown_arena_state_is_bot (state, seat) && player->buzz_time < limit)
    player->blind_hand = state->table.n_hands;
}

static void
note_ruling (CountdownArenaState *state, CountdownRuling ruling)
{
  CountdownPlayer *player = &state->table.players[state->table.accused];
  gint64 time = MAX (player->buzz_time, 1);

  state->table.ruling = ruling;
  player->n_challenged++;
  if (!countdown_ruling_upholds (ruling))
    {
      player->n_exposed++;
      note_if_blind (state, state->table.accused, BLIND_BLUFF_TIME);
    }
  else if (player->fastest_true_buzz == 0 || time < player->fastest_true_buzz)
    player->fastest_true_buzz = time;
}

static void
take_life (CountdownArenaState *state, gboolean claim_holds)
{
  CountdownTable *table = &state->table;

  table->loser = claim_holds ? table->accuser : table->accused;
  table->players[table->loser].lives--;
  table->players[table->accuser].n_caught += !claim_holds;
  countdown_arena_state_enter (state, COUNTDOWN_ARENA_VERDICT);
}

static void
give_point (CountdownArenaState *state, gboolean claim_holds)
{
  CountdownTable *table = &state->table;
  gboolean races_on = !claim_holds && countdown_table_count_thinking (table) > 0;

  table->players[table->accused].points += claim_holds;
  countdown_arena_state_enter (state, races_on ? COUNTDOWN_ARENA_DEALING : COUNTDOWN_ARENA_VERDICT);
}

void
countdown_arena_state_judge (CountdownArenaState *state, CountdownRuling ruling)
{
  note_ruling (state, ruling);
  if (state->lobby.options.for_points)
    give_point (state, countdown_ruling_upholds (ruling));
  else
    take_life (state, countdown_ruling_upholds (ruling));
}

void
countdown_arena_state_challenge (CountdownArenaState *state, guint seat)
{
  state->table.accused = seat;
  state->n_bot_moves = 0;
  countdown_working_init (&state->proof, &state->table.hand);
  if (state->table.players[seat].claim == COUNTDOWN_CLAIM_IMPOSSIBLE)
    countdown_arena_state_judge (state, state->solvable ? COUNTDOWN_RULING_SOLVABLE
                                                        : COUNTDOWN_RULING_IMPOSSIBLE);
  else
    countdown_arena_state_enter (state, COUNTDOWN_ARENA_PROOF);
}

static void
call_accuser (CountdownArenaState *state)
{
  CountdownTable *table = &state->table;
  g_autoptr (GRand)
      rand = countdown_arena_state_draw (state, table->n_hands, COUNTDOWN_DRAW_ACCUSER);
  guint n_suspects = 0;
  guint suspect = COUNTDOWN_NO_SEAT;

  table->accuser = countdown_table_find_slowest (table, rand);
  table->accuser_was_drawn = countdown_table_count_thinking (table) > 1;
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    if (countdown_table_can_accuse (table, i))
      {
        suspect = i;
        n_suspects++;
      }

  if (n_suspects == 1)
    countdown_arena_state_challenge (state, suspect);
  else
    countdown_arena_state_enter (state, COUNTDOWN_ARENA_ACCUSATION);
}

void
countdown_arena_state_end_race (CountdownArenaState *state, gint64 time)
{
  CountdownTable *table = &state->table;

  table->race_time = time;
  if (state->lobby.options.for_points ||
      countdown_table_count_thinking (table) == countdown_table_count_alive (table))
    countdown_arena_state_enter (state, COUNTDOWN_ARENA_VERDICT);
  else
    call_accuser (state);
}

void
countdown_arena_state_buzz (CountdownArenaState *state,
                            guint seat,
                            CountdownClaim claim,
                            gint64 time)
{
  countdown_table_add_buzz (&state->table, seat, claim, time);
  note_if_blind (state, seat, BLIND_TIME);
  if (state->lobby.options.for_points)
    {
      state->table.race_time = CLAMP (state->elapsed, 1, COUNTDOWN_RACE_LENGTH - 1);
      countdown_arena_state_challenge (state, seat);
    }
  else if (countdown_table_count_thinking (&state->table) == 0)
    countdown_arena_state_end_race (state, time);
}
