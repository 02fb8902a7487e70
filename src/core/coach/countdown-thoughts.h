/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-thinker.h"

G_BEGIN_DECLS

void countdown_think_plan (CountdownThinker *self, const CountdownPlan *plan);
void countdown_think_find (CountdownThinker *self, const CountdownNode *node);
guint countdown_thoughts_write (const CountdownPlan *plan,
                                const CountdownTree *tree,
                                CountdownThought thoughts[COUNTDOWN_MAX_THOUGHTS]);

G_END_DECLS
