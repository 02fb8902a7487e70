/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-appraisal.h"
#include "game/arena/countdown-arena-options.h"

G_BEGIN_DECLS

typedef struct
{
  CountdownBoard cards;
  gboolean solvable;
  CountdownAppraisal appraisal; /* If it is solvable. */
} CountdownArenaHand;

CountdownArenaHand countdown_arena_hand_study (const CountdownBoard *cards);
CountdownArenaHand countdown_arena_hand_deal (const CountdownArenaOptions *options, GRand *rand);

G_END_DECLS
