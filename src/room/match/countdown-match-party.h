/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/match/countdown-match.h"
#include "room/countdown-party.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_MATCH_PARTY (countdown_match_party_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownMatchParty, countdown_match_party, COUNTDOWN, MATCH_PARTY, CountdownParty)

CountdownMatchParty *countdown_match_party_new (CountdownProfile *profile);
void countdown_match_party_set_match (CountdownMatchParty *self, CountdownMatch *match);
char *countdown_match_party_describe_phones (CountdownMatchParty *self);

CountdownMatchPlan countdown_match_party_get_plan (CountdownMatchParty *self);
CountdownMatch *countdown_match_party_start (CountdownMatchParty *self);
void countdown_match_party_name (CountdownMatchParty *self, guint index, const char *name);
void countdown_match_party_toggle (CountdownMatchParty *self, guint index);

G_END_DECLS
