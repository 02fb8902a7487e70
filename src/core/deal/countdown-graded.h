/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-level.h"
#include "core/coach/countdown-technique.h"
#include "core/rules/countdown-board.h"
#include "core/rules/countdown-rules.h"

G_BEGIN_DECLS

CountdownBoard countdown_deal_at_rating (const CountdownRules *rules,
                                         double rating,
                                         CountdownTechnique technique,
                                         GRand *rand);
CountdownBoard countdown_deal_at_level (CountdownLevel level, GRand *rand);

G_END_DECLS
