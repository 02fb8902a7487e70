/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "core/countdown-link.h"
#include "game/countdown-arena.h"
#include "game/countdown-round.h"
#include "game/countdown-scheduler.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_PROFILE (countdown_profile_get_type ())
G_DECLARE_FINAL_TYPE (CountdownProfile, countdown_profile, COUNTDOWN, PROFILE, GObject)

CountdownProfile *countdown_profile_new (GSettings *settings, CountdownScheduler *scheduler);
GSettings *countdown_profile_get_settings (CountdownProfile *self);
GSettings *countdown_profile_get_statistics (CountdownProfile *self);
CountdownScheduler *countdown_profile_get_scheduler (CountdownProfile *self);
CountdownRound *countdown_profile_deal (CountdownProfile *self);
CountdownRound *countdown_profile_deal_seeded (CountdownProfile *self, guint32 seed);
CountdownRound *countdown_profile_replay (CountdownProfile *self, const CountdownSetup *setup);
CountdownArena *countdown_profile_start_arena (CountdownProfile *self);

G_END_DECLS
