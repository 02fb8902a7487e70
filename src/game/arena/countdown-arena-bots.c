/* SPDX-License-Identifier: MIT */

/* What the bots of an Arena game mean to do. It follows from the seed and the state, so none of it
 * is saved: only what they go on to do is. */

#include "config.h"

#include "game/arena/countdown-arena-bots.h"

void
countdown_arena_bots_clear (CountdownArenaBots *bots)
{
  g_clear_pointer (&bots->proof, g_array_unref);
}

/* @appraisal is NULL for an impossible hand. */
void
countdown_arena_bots_study (CountdownArenaBots *bots,
                            const CountdownArenaState *state,
                            const CountdownAppraisal *appraisal)
{
  g_autoptr (GRand)
      rand = countdown_arena_state_draw (state, state->table.n_hands, COUNTDOWN_DRAW_BOTS);

  countdown_arena_bots_clear (bots);
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    if (countdown_arena_state_is_bot (state, i) && state->table.players[i].lives > 0)
      bots->seats[i] = countdown_bot_study (state->lobby.seats[i].kind, appraisal, rand);
}

/* Returns the seat of the bot that will buzz next, or COUNTDOWN_NO_SEAT. */
guint
countdown_arena_bots_find_next_buzz (const CountdownArenaBots *bots,
                                     const CountdownArenaState *state,
                                     CountdownBuzz *next)
{
  guint seat = COUNTDOWN_NO_SEAT;

  *next = (CountdownBuzz){ COUNTDOWN_RACE_LENGTH, COUNTDOWN_NO_CLAIM };
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    if (countdown_arena_state_is_bot (state, i) &&
        countdown_player_is_thinking (&state->table.players[i]))
      {
        CountdownBuzz plan = countdown_bot_plan_buzz (&bots->seats[i], &state->table);

        if (plan.time < next->time)
          {
            *next = plan;
            seat = i;
          }
      }
  return seat;
}

/* Plans the proof of the accused bot, and makes again the moves that it has already made. */
void
countdown_arena_bots_begin_proof (CountdownArenaBots *bots,
                                  const CountdownArenaState *state,
                                  CountdownWorkbench *workbench)
{
  const CountdownTable *table = &state->table;
  g_autoptr (GRand) rand = countdown_arena_state_draw (state, table->n_hands, COUNTDOWN_DRAW_PROOF);

  countdown_arena_bots_clear (bots);
  bots->proof = countdown_bot_plan_proof (&bots->seats[table->accused], table,
                                          countdown_arena_state_get_limit (state), rand);
  for (guint i = 0; i < state->n_bot_moves; i++)
    countdown_bot_move_play (countdown_arena_bots_get_move (bots, i), workbench);
}

/* Past the end of its plan, a bot can only give up. */
CountdownBotMove
countdown_arena_bots_get_move (const CountdownArenaBots *bots, guint index)
{
  return g_array_index (bots->proof, CountdownBotMove, MIN (index, bots->proof->len - 1));
}

void
countdown_bot_move_play (CountdownBotMove move, CountdownWorkbench *workbench)
{
  if (move.kind == COUNTDOWN_BOT_MOVE_PICK)
    countdown_workbench_pick (workbench, move.argument);
  else if (move.kind == COUNTDOWN_BOT_MOVE_CHOOSE)
    countdown_workbench_choose (workbench, move.argument);
  else if (move.kind == COUNTDOWN_BOT_MOVE_RESET)
    countdown_workbench_reset (workbench);
}
