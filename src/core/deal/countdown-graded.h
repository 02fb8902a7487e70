/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-explanation.h"
#include "core/coach/countdown-level.h"
#include "core/deal/countdown-dealer.h"

G_BEGIN_DECLS

/* The kind of board that is wanted. */
typedef struct
{
  const CountdownRules *rules;
  CountdownIdea idea; /* Of its easiest solution, or COUNTDOWN_ANY_IDEA. */
  int n_large;        /* Or COUNTDOWN_ANY_LARGE. */
} CountdownDrill;

CountdownBoard countdown_deal_at_rating (const CountdownDrill *drill, double rating, GRand *rand);
CountdownBoard countdown_deal_for_idea (CountdownIdea idea, double rating, GRand *rand);
CountdownBoard countdown_deal_at_level (CountdownLevel level, GRand *rand);

G_END_DECLS
