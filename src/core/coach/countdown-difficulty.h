/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-appraisal.h"
#include "core/rules/countdown-board.h"
#include "core/rules/countdown-working.h"
#include "core/solver/countdown-search.h"
#include "core/solver/countdown-solutions.h"

G_BEGIN_DECLS

gboolean countdown_appraise (CountdownSearch *search, guint value, CountdownAppraisal *appraisal);
gboolean countdown_appraise_board (const CountdownBoard *board, CountdownAppraisal *appraisal);
gboolean countdown_appraise_by_chance (CountdownSearch *search,
                                       guint value,
                                       GRand *rand,
                                       CountdownAppraisal *appraisal);
void countdown_sort_easiest_first (CountdownSearch *search, CountdownSolutions *solutions);

G_END_DECLS
