/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-coach.h"

G_BEGIN_DECLS

char *countdown_describe_level (const CountdownReview *review);
char *countdown_describe_hard_board (const CountdownReview *review);

G_END_DECLS
