/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/rules/countdown-score.h"

guint
countdown_scoring_get_points (const CountdownScoring *scoring, guint64 distance)
{
  const CountdownBand *bands = scoring->bands;

  for (guint i = 0; i < COUNTDOWN_MAX_BANDS && bands[i].points > 0; i++)
    if (distance <= bands[i].max_distance)
      return bands[i].points;

  return distance != COUNTDOWN_NO_ANSWER ? scoring->further_points : 0;
}

/* Where only the closer declaration scores, a tie scores for both. */
guint
countdown_scoring_get_points_against (const CountdownScoring *scoring,
                                      guint64 distance,
                                      guint64 rival_distance)
{
  return scoring->everyone_scores || distance <= rival_distance
             ? countdown_scoring_get_points (scoring, distance)
             : 0;
}

guint
countdown_score (const CountdownRules *rules, guint64 distance)
{
  return countdown_scoring_get_points (&rules->scoring, distance);
}
