/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-appraisal.h"
#include "core/coach/countdown-step-cost.h"
#include "core/solver/countdown-search.h"

G_BEGIN_DECLS

gboolean countdown_appraise_cards (const CountdownWeights *weights,
                                   CountdownSearch *search,
                                   guint value,
                                   CountdownAppraisal *appraisal);

G_END_DECLS
