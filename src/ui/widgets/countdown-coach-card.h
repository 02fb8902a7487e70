/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/coach/countdown-coach.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_COACH_CARD (countdown_coach_card_get_type ())
G_DECLARE_FINAL_TYPE (CountdownCoachCard, countdown_coach_card, COUNTDOWN, COACH_CARD, GtkBox)

void countdown_coach_card_show (CountdownCoachCard *self, const CountdownReview *review);
char *countdown_coach_card_get_text (CountdownCoachCard *self);

G_END_DECLS
