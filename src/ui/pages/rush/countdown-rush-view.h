/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "game/rush/countdown-rush.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_RUSH_VIEW (countdown_rush_view_get_type ())
G_DECLARE_FINAL_TYPE (CountdownRushView, countdown_rush_view, COUNTDOWN, RUSH_VIEW, AdwBin)

void countdown_rush_view_set_profile (CountdownRushView *self, CountdownProfile *profile);
void countdown_rush_view_set_rush (CountdownRushView *self, CountdownRush *rush);
void countdown_rush_view_take_focus (CountdownRushView *self);

G_END_DECLS
