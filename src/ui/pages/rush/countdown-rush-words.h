/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/rush/countdown-rush.h"

G_BEGIN_DECLS

const char *countdown_describe_rush_rules (CountdownRushKind kind);
char *countdown_describe_rush_score (CountdownRush *rush);
char *countdown_describe_rush_mark (CountdownRush *rush);
char *countdown_describe_rush_moment (CountdownRush *rush);
char *countdown_describe_rush_news (CountdownRush *rush);
const char *countdown_describe_rush_verdict (CountdownRush *rush);
char *countdown_describe_rush_aftermath (CountdownRush *rush);
const char *countdown_describe_rush_outcome (CountdownRushOutcome outcome);

G_END_DECLS
