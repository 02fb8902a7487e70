/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-difficulty.h"
#include "game/rush/countdown-rush-plan.h"

G_BEGIN_DECLS

void countdown_ramp_extend (const CountdownRushPlan *plan, GArray *appraisals, guint length);

G_END_DECLS
