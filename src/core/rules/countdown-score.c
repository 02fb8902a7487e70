/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/rules/countdown-score.h"

guint
countdown_score (guint64 distance)
{
  if (distance == 0)
    return 10;
  if (distance <= 5)
    return 7;

  return distance <= COUNTDOWN_SCORING_DISTANCE ? 5 : 0;
}

/* Only the closer declaration scores, and a tie scores for both. */
guint
countdown_score_against (guint64 distance, guint64 rival_distance)
{
  return distance <= rival_distance ? countdown_score (distance) : 0;
}
