/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-plan.h"

G_BEGIN_DECLS

CountdownPicture countdown_picture_for (const CountdownPlan *plan);

G_END_DECLS
