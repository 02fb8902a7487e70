/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "game/round/countdown-round.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_CLAIM_VIEW (countdown_claim_view_get_type ())
G_DECLARE_FINAL_TYPE (CountdownClaimView, countdown_claim_view, COUNTDOWN, CLAIM_VIEW, AdwBin)

void countdown_claim_view_set_round (CountdownClaimView *self, CountdownRound *round);
void countdown_claim_view_type (CountdownClaimView *self, const char *digits);
gboolean countdown_claim_view_take_focus (CountdownClaimView *self);

G_END_DECLS
