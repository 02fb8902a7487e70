/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/rules/countdown-rules.h"

G_BEGIN_DECLS

typedef enum
{
  COUNTDOWN_HOUSE_ANY_LEVEL,
  COUNTDOWN_HOUSE_EASY,
  COUNTDOWN_HOUSE_MEDIUM,
  COUNTDOWN_HOUSE_HARD,
  COUNTDOWN_HOUSE_FIENDISH,
  COUNTDOWN_N_HOUSE_LEVELS,
} CountdownHouseLevel;

typedef enum
{
  COUNTDOWN_SCORING_USUAL,
  COUNTDOWN_SCORING_CLOSEST,
  COUNTDOWN_SCORING_EVERYONE,
  COUNTDOWN_SCORING_ANY_DISTANCE,
  COUNTDOWN_N_HOUSE_SCORINGS,
} CountdownHouseScoring;

/* What players lay over a set of rules. All zero changes nothing. */
typedef struct
{
  CountdownHouseLevel level; /* A board of a level is always solvable. */
  gboolean solvable_only;
  CountdownHouseScoring scoring;
} CountdownHouse;

/* As in links and settings. Each list ends with NULL. */
extern const char *const countdown_house_level_ids[];
extern const char *const countdown_house_scoring_ids[];

int countdown_house_find_id (const char *const *ids, const char *id);
gboolean countdown_house_is_usual (const CountdownHouse *house);
CountdownScoring countdown_house_get_scoring (const CountdownHouse *house,
                                              const CountdownRules *rules);

G_END_DECLS
