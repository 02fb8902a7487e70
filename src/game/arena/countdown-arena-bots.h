/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/arena/countdown-arena-state.h"
#include "game/arena/countdown-bot.h"
#include "game/round/countdown-workbench.h"

G_BEGIN_DECLS

/* The bots at the table, for one hand. */
typedef struct
{
  CountdownBot seats[COUNTDOWN_MAX_SEATS];
  GArray *proof; /* The moves of the one that is accused, or NULL. */
} CountdownArenaBots;

void countdown_arena_bots_clear (CountdownArenaBots *bots);
void countdown_arena_bots_study (CountdownArenaBots *bots,
                                 const CountdownArenaState *state,
                                 const CountdownAppraisal *appraisal);
guint countdown_arena_bots_find_next_buzz (const CountdownArenaBots *bots,
                                           const CountdownArenaState *state,
                                           CountdownBuzz *next);
void countdown_arena_bots_begin_proof (CountdownArenaBots *bots,
                                       const CountdownArenaState *state,
                                       CountdownWorkbench *workbench);
CountdownBotMove countdown_arena_bots_get_move (const CountdownArenaBots *bots, guint index);
void countdown_bot_move_play (CountdownBotMove move, CountdownWorkbench *workbench);

G_END_DECLS
