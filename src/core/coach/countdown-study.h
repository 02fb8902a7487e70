/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-difficulty.h"

G_BEGIN_DECLS

/* What a board allows, worked out once for its hints, its score and its review. */
typedef struct
{
  gboolean solvable; /* FALSE only if the rules want an exact answer and there is none. */
  CountdownWorking shortest;
  CountdownAppraisal appraisal; /* Of the best value. */
} CountdownStudy;

CountdownStudy countdown_study (CountdownSearch *search);
gboolean
countdown_find_finish (CountdownSearch *search, guint distance, CountdownAppraisal *finish);

G_END_DECLS
