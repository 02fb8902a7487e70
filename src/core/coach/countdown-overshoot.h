/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-thinker.h"

G_BEGIN_DECLS

/* What is still to be thought about, in this order. Any may be NULL. */
typedef struct
{
  const CountdownNode *scaled;   /* The number that a ratio turns into the goal. */
  const CountdownNode *dividend; /* The multiple of the goal. */
  const CountdownNode *divisor;
} CountdownLeftToFind;

CountdownLeftToFind countdown_think_overshoot (CountdownThinker *self, const CountdownPlan *plan);

G_END_DECLS
