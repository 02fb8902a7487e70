/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/countdown-board.h"
#include "core/countdown-level.h"
#include "core/countdown-rules.h"
#include "core/countdown-technique.h"

G_BEGIN_DECLS

CountdownBoard countdown_practice_deal (const CountdownRules *rules,
                                        double rating,
                                        CountdownTechnique technique,
                                        GRand *rand);
CountdownBoard countdown_deal_at_level (CountdownLevel level, GRand *rand);

G_END_DECLS
