/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/match/countdown-match-plan.h"

G_BEGIN_DECLS

CountdownMatchPlan countdown_roster_for_plan (CountdownMatchPlan plan);
CountdownMatchPlan countdown_roster_load (CountdownProfile *profile);
void countdown_roster_name (CountdownProfile *profile, guint index, const char *name);
void countdown_roster_toggle (CountdownProfile *profile, guint index);

G_END_DECLS
