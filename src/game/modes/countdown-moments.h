/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/round/countdown-judge.h"
#include "game/store/countdown-store.h"

G_BEGIN_DECLS

/* The figures that a player can beat, under one set of rules. */
typedef struct
{
  CountdownBests bests;
  guint longest_streak;
  gboolean streak_is_growing; /* The last round lengthened that streak. */
} CountdownMarks;

/* What there is to celebrate in a round. */
typedef struct
{
  gboolean quiet; /* The round is not news. */
  gboolean exact;
  gboolean hard;
  CountdownMarks beaten; /* The old figure of each record that fell, and 0 for the others. */
  guint n_records;
} CountdownMoments;

CountdownMarks countdown_marks_of (CountdownStore *store, const CountdownSetup *setup);
CountdownMoments countdown_moments_of (const CountdownResult *result,
                                       gboolean helped,
                                       const CountdownMarks *before,
                                       const CountdownMarks *after);

G_END_DECLS
