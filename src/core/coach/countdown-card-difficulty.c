/* SPDX-License-Identifier: MIT */

/* How hard a hand of the 24 game is for a person, and its easiest solution.
 *
 * A way is found with a chance of exp(−cost), where its cost is that of its steps. The difficulty
 * is minus the logarithm of the sum of those chances, so many easy ways make a board easier than
 * one. Both that sum and the cheapest way to a goal follow from those of its last steps' operands.
 */

#include "config.h"

#include "core/coach/countdown-card-difficulty.h"

#include <math.h>

#include "core/coach/countdown-step-cost.h"
#include "core/rules/countdown-limits.h"
#include "core/rules/countdown-number.h"
#include "core/rules/countdown-working.h"
#include "core/solver/countdown-search.h"
#include "core/solver/countdown-subsets.h"

typedef struct
{
  double chance;
  double cost; /* Of the cheapest way. */
} Price;

typedef struct
{
  CountdownSearch *search;
  guint target;
  const CountdownWeights *weights;
  GHashTable *prices; /* From a canonical goal to its price. */
} Appraiser;

typedef struct
{
  Appraiser *appraiser;
  CountdownGoal goal;
  Price price;
  CountdownJoin cheapest;
  guint n_joins;
} Visit;

static Price get_price (Appraiser *appraiser, CountdownGoal goal);

static gboolean
add_join (const CountdownJoin *join, gpointer user_data)
{
  Visit *visit = user_data;
  Appraiser *appraiser = visit->appraiser;
  const guint8 *sizes = appraiser->search->subsets.sizes;
  Price left = get_price (appraiser, join->left);
  Price right = get_price (appraiser, join->right);
  double step = countdown_step_cost (join, visit->goal.value, appraiser->target,
                                     appraiser->weights);
  /* Two partial results can be made in either order, and each order is a way. */
  double n_orders = sizes[join->left.tiles] > 1 && sizes[join->right.tiles] > 1 ? 2 : 1;

  visit->price.chance += n_orders * left.chance * right.chance * exp (-step);
  if (left.cost + right.cost + step < visit->price.cost)
    {
      visit->price.cost = left.cost + right.cost + step;
      visit->cheapest = *join;
    }

  return ++visit->n_joins == COUNTDOWN_FEW_JOINS &&
         sizes[visit->goal.tiles] > COUNTDOWN_FULLY_WEIGHED_TILES;
}

static Visit
visit_joins (Appraiser *appraiser, CountdownGoal goal)
{
  Visit visit = { appraiser, goal, { 0, INFINITY } };

  countdown_search_foreach_join (appraiser->search, goal, add_join, &visit);
  return visit;
}

static Price
get_price (Appraiser *appraiser, CountdownGoal goal)
{
  const Price *known;
  Price price;

  if (appraiser->search->subsets.sizes[goal.tiles] == 1)
    return (Price){ 1, 0 };

  goal.tiles = appraiser->search->subsets.canonical[goal.tiles];
  known = g_hash_table_lookup (appraiser->prices, &goal);
  if (known != NULL)
    return *known;

  price = visit_joins (appraiser, goal).price;
  g_hash_table_insert (appraiser->prices, g_memdup2 (&goal, sizeof goal),
                       g_memdup2 (&price, sizeof price));
  return price;
}

/* Writes the cheapest steps to @goal, and returns their end. */
static CountdownJoin *
trace (Appraiser *appraiser, CountdownGoal goal, CountdownJoin *join)
{
  if (appraiser->search->subsets.sizes[goal.tiles] == 1 ||
      countdown_search_was_stopped (appraiser->search))
    return join;

  *join = visit_joins (appraiser, goal).cheapest;
  return trace (appraiser, join->right, trace (appraiser, join->left, join + 1));
}

static guint
count_different_tiles (const CountdownSubsets *subsets)
{
  guint count = 0;

  for (CountdownTileSet tile = 0; (tile = countdown_subsets_next (subsets, 1, tile)) != 0;)
    count++;
  return count;
}

/* As countdown_appraise(), for the 24 game under @weights. */
gboolean
countdown_appraise_cards (const CountdownWeights *weights,
                          CountdownSearch *search,
                          guint value,
                          CountdownAppraisal *appraisal)
{
  g_autoptr (GHashTable)
      prices = g_hash_table_new_full (countdown_goal_hash, countdown_goal_equal, g_free, g_free);
  Appraiser appraiser = { search, value, weights, prices };
  Price total = { 0, INFINITY };
  CountdownGoal easiest = { 0 };
  CountdownJoin joins[COUNTDOWN_MAX_TILES];

  for (CountdownTileSet tiles = 0; (tiles = countdown_search_next_subset (search, tiles)) != 0;)
    {
      CountdownGoal goal = { tiles, countdown_number_whole (value) };
      Price price;

      if (easiest.tiles != 0 && search->subsets.sizes[tiles] > COUNTDOWN_FULLY_WEIGHED_TILES)
        break;
      if (!countdown_search_makes (search, goal))
        continue;

      price = get_price (&appraiser, goal);
      total.chance += price.chance;
      if (price.cost < total.cost)
        {
          total.cost = price.cost;
          easiest = goal;
        }
    }
  if (easiest.tiles == 0)
    return FALSE;

  trace (&appraiser, easiest, joins);
  if (countdown_search_was_stopped (search))
    return FALSE;

  appraisal->easiest = countdown_search_play (search, easiest.tiles, joins);
  appraisal->difficulty = weights->of[COUNTDOWN_COST_CHOICE] *
                              count_different_tiles (&search->subsets) -
                          log (total.chance);
  return TRUE;
}
