/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-thinker.h"

G_BEGIN_DECLS

void countdown_think_overshoot (CountdownThinker *self, const CountdownPlan *plan);

G_END_DECLS
