/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-step-cost.h"
#include "core/rules/countdown-board.h"
#include "core/rules/countdown-working.h"
#include "core/solver/countdown-search.h"

G_BEGIN_DECLS

typedef struct
{
  double difficulty; /* Higher is harder. Each 1 makes it about e times slower to find. */
  CountdownWorking easiest;
} CountdownAppraisal;

gboolean countdown_appraise_with (const CountdownWeights *weights,
                                  CountdownSearch *search,
                                  guint value,
                                  CountdownAppraisal *appraisal);
gboolean countdown_appraise (CountdownSearch *search, guint value, CountdownAppraisal *appraisal);
gboolean countdown_appraise_board (const CountdownBoard *board, CountdownAppraisal *appraisal);

G_END_DECLS
