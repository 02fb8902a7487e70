/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/deal/countdown-dealer.h"
#include "core/rules/countdown-house.h"

G_BEGIN_DECLS

CountdownBoard countdown_deal_for_house (const CountdownRules *rules,
                                         int n_large,
                                         const CountdownHouse *house,
                                         GRand *rand);

G_END_DECLS
