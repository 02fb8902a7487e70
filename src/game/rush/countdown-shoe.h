/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/round/countdown-scheduler.h"
#include "game/rush/countdown-ramp.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_SHOE (countdown_shoe_get_type ())
G_DECLARE_FINAL_TYPE (CountdownShoe, countdown_shoe, COUNTDOWN, SHOE, GObject)

CountdownShoe *countdown_shoe_new (const CountdownRushPlan *plan, CountdownScheduler *scheduler);
CountdownAppraisal countdown_shoe_draw (CountdownShoe *self, guint index);

G_END_DECLS
