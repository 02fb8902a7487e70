/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/rules/countdown-house.h"

const char *const countdown_house_level_ids[] = {
  "any", "easy", "medium", "hard", "fiendish", NULL
};
const char *const countdown_house_scoring_ids[] = { "usual", "closest", "everyone", "any-distance",
                                                    NULL };

/* Returns -1 if @id is not among @ids. */
int
countdown_house_find_id (const char *const *ids, const char *id)
{
  for (int i = 0; ids[i] != NULL; i++)
    if (g_ascii_strcasecmp (ids[i], id) == 0)
      return i;
  return -1;
}

gboolean
countdown_house_is_usual (const CountdownHouse *house)
{
  return house->level == COUNTDOWN_HOUSE_ANY_LEVEL && !house->solvable_only &&
         house->scoring == COUNTDOWN_SCORING_USUAL;
}

/* The points of the farthest band go on for ever. */
static CountdownScoring
extend (CountdownScoring scoring)
{
  for (guint i = COUNTDOWN_MAX_BANDS; i > 0 && scoring.further_points == 0; i--)
    scoring.further_points = scoring.bands[i - 1].points;
  return scoring;
}

CountdownScoring
countdown_house_get_scoring (const CountdownHouse *house, const CountdownRules *rules)
{
  CountdownScoring by_distance = countdown_rules_get (COUNTDOWN_RULES_CLASSIC)->scoring;

  if (house->scoring == COUNTDOWN_SCORING_USUAL || rules->exact_only)
    return rules->scoring;
  if (house->scoring == COUNTDOWN_SCORING_ANY_DISTANCE)
    return extend (rules->scoring);
  by_distance.everyone_scores = house->scoring == COUNTDOWN_SCORING_EVERYONE;
  return by_distance;
}
