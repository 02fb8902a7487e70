/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "core/coach/countdown-technique.h"
#include "core/deal/countdown-daily.h"
#include "core/rules/countdown-rules.h"
#include "core/text/countdown-link.h"
#include "game/arena/countdown-arena.h"
#include "game/match/countdown-match.h"
#include "game/round/countdown-origin.h"
#include "game/round/countdown-round.h"
#include "game/round/countdown-scheduler.h"
#include "game/store/countdown-store.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_PROFILE (countdown_profile_get_type ())
G_DECLARE_FINAL_TYPE (CountdownProfile, countdown_profile, COUNTDOWN, PROFILE, GObject)

CountdownProfile *countdown_profile_new (GSettings *settings,
                                         const char *history_path,
                                         CountdownScheduler *scheduler);
GSettings *countdown_profile_get_settings (CountdownProfile *self);
CountdownScheduler *countdown_profile_get_scheduler (CountdownProfile *self);
CountdownRound *countdown_profile_deal (CountdownProfile *self);
CountdownRound *countdown_profile_deal_seeded (CountdownProfile *self, guint32 seed);
CountdownRound *countdown_profile_replay (CountdownProfile *self, const CountdownSetup *setup);
CountdownArena *countdown_profile_start_arena (CountdownProfile *self);
CountdownStore *countdown_profile_get_store (CountdownProfile *self);
CountdownDay countdown_profile_get_today (CountdownProfile *self);
const CountdownRules *countdown_profile_get_rules (CountdownProfile *self, const char *key);
guint countdown_profile_get_seconds (CountdownProfile *self, const CountdownRules *rules);
CountdownRound *countdown_profile_retry (CountdownProfile *self,
                                         const CountdownSetup *setup,
                                         CountdownOrigin origin);
CountdownRound *countdown_profile_practise (CountdownProfile *self,
                                            const CountdownRules *rules,
                                            CountdownTechnique technique);
CountdownRound *
countdown_profile_play_daily (CountdownProfile *self, CountdownDay day, guint number);
CountdownRound *countdown_profile_follow (CountdownProfile *self, CountdownRound *round);
CountdownMatch *countdown_profile_start_match (CountdownProfile *self);

G_END_DECLS
