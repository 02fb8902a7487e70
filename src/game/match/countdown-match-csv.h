/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/match/countdown-match-state.h"

G_BEGIN_DECLS

char *countdown_matches_to_csv (const CountdownMatchState *const *states, guint n_states);

G_END_DECLS
