/* SPDX-License-Identifier: MIT */

/* Deals solvable boards of a wanted rating and technique, by trying some and keeping the nearest.
 */

#include "config.h"

#include "core/deal/countdown-graded.h"

#include <math.h>

#include "core/coach/countdown-difficulty.h"
#include "core/coach/countdown-level.h"
#include "core/coach/countdown-technique.h"
#include "core/deal/countdown-dealer.h"
#include "core/rules/countdown-board.h"
#include "core/rules/countdown-rules.h"
#include "core/solver/countdown-search.h"
#include "core/solver/countdown-solver.h"

#define N_TRIES 70
#define NEAR_ENOUGH 40

/* The deals in which each technique is most often the easiest. */
static const struct
{
  int min_large;
  int max_large;
  guint max_target;
  guint n_steps; /* 0 for any. */
} likely_deals[COUNTDOWN_N_TECHNIQUES + 1] = {
  [COUNTDOWN_TECHNIQUE_NEAREST_MULTIPLE] = { 0, 3, 999 },
  [COUNTDOWN_TECHNIQUE_SPLIT] = { 1, 3, 999 },
  [COUNTDOWN_TECHNIQUE_FACTORS] = { 0, 1, 999 },
  [COUNTDOWN_TECHNIQUE_MAKE_SMALL] = { 3, 4, 999 },
  [COUNTDOWN_TECHNIQUE_OVERSHOOT] = { 3, 4, 999, 5 },
  [COUNTDOWN_TECHNIQUE_ADD_UP] = { 2, 4, 220 },
  [COUNTDOWN_ANY_TECHNIQUE] = { 0, 4, 999 },
};

static CountdownBoard
deal_candidate (const CountdownRules *rules, CountdownTechnique technique, GRand *rand)
{
  CountdownBoard board = countdown_deal (rules,
                                         g_rand_int_range (rand, likely_deals[technique].min_large,
                                                           likely_deals[technique].max_large + 1),
                                         rand);
  g_autoptr (CountdownSearch) search = NULL;
  g_autofree guint8 *steps = NULL;

  if (board.target > likely_deals[technique].max_target)
    board.target = g_rand_int_range (rand, (gint32) rules->min_target,
                                     (gint32) likely_deals[technique].max_target + 1);
  if (likely_deals[technique].n_steps == 0)
    return board;

  search = countdown_search_new_for_board (&board);
  steps = countdown_solve_range (search, 1, rules->max_target);
  while (board.target < rules->max_target &&
         steps[board.target - 1] != likely_deals[technique].n_steps)
    board.target++;
  return board;
}

/* A technique can be chosen only under the classic rules. */
CountdownBoard
countdown_deal_at_rating (const CountdownRules *rules,
                          double rating,
                          CountdownTechnique technique,
                          GRand *rand)
{
  CountdownBoard nearest = { 0 };
  double nearest_gap = INFINITY;

  for (guint i = 0; nearest_gap > NEAR_ENOUGH && (i < N_TRIES || nearest.rules == NULL); i++)
    {
      CountdownBoard board = deal_candidate (rules, technique, rand);
      CountdownAppraisal appraisal;
      double gap;

      if (!countdown_appraise_board (&board, &appraisal) ||
          (technique != COUNTDOWN_ANY_TECHNIQUE &&
           countdown_technique_of (&appraisal.easiest) != technique))
        continue;

      gap = fabs (countdown_board_rating (rules, appraisal.difficulty) - rating);
      if (gap < nearest_gap)
        {
          nearest = board;
          nearest_gap = gap;
        }
    }
  return nearest;
}

/* Deals a solvable board of @level. */
CountdownBoard
countdown_deal_at_level (CountdownLevel level, GRand *rand)
{
  for (;;)
    {
      CountdownBoard board = countdown_deal (countdown_rules_get (COUNTDOWN_RULES_CLASSIC),
                                             COUNTDOWN_ANY_LARGE, rand);
      CountdownAppraisal appraisal;

      if (countdown_appraise_board (&board, &appraisal) &&
          countdown_level_of (board.rules, appraisal.difficulty) == level)
        return board;
    }
}
