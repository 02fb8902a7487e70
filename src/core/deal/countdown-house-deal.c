/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/deal/countdown-house-deal.h"

#include "core/coach/countdown-difficulty.h"
#include "core/deal/countdown-graded.h"

/* Ratings well inside each level, since the dealer takes a board that is near enough. */
static const struct
{
  double lowest;
  double highest;
} ratings[COUNTDOWN_N_HOUSE_LEVELS] = {
  [COUNTDOWN_HOUSE_EASY] = { 1100, 1300 },
  [COUNTDOWN_HOUSE_MEDIUM] = { 1400, 1550 },
  [COUNTDOWN_HOUSE_HARD] = { 1650, 1850 },
  [COUNTDOWN_HOUSE_FIENDISH] = { 1950, 2150 },
};

/* Where the tiles asked for hardly ever reach the level, deals the nearest that turns up. With no
 * house rule, deals what countdown_deal() would. */
CountdownBoard
countdown_deal_for_house (const CountdownRules *rules,
                          int n_large,
                          const CountdownHouse *house,
                          GRand *rand)
{
  CountdownAppraisal appraisal;
  CountdownBoard board;

  if (house->level != COUNTDOWN_HOUSE_ANY_LEVEL)
    return countdown_deal_at_rating (&(CountdownDrill){ rules, COUNTDOWN_ANY_IDEA, n_large },
                                     g_rand_double_range (rand, ratings[house->level].lowest,
                                                          ratings[house->level].highest),
                                     rand)
        .easiest.board;
  do
    board = countdown_deal (rules, n_large, rand);
  while (house->solvable_only && !(countdown_appraise_board (&board, &appraisal) &&
                                   countdown_working_is_exact (&appraisal.easiest)));
  return board;
}
