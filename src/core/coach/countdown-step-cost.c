/* SPDX-License-Identifier: MIT */

/* Prices a step in the 24 game as a person feels it. docs/difficulty.md describes the fit. */

#include "config.h"

#include "core/coach/countdown-step-cost.h"

#include <math.h>

#define LARGEST_IN_TABLES 12

/* Printed by build-aux/fit-difficulty.c, in the order of CountdownCost. */
static const CountdownWeights fitted = { { 2.40, -0.34, -0.25, 0.08, 0.26, 0.18, -0.58, -0.74,
                                           -0.37, 0.20, 0.13, 1.07, 2.60, 4.00, 0.35, 0.34 } };

const CountdownWeights *
countdown_weights_get_fitted (void)
{
  return &fitted;
}

/* How much there is to a number. People count round ones in twenty-fives or in tens. */
static double
get_effort (gint64 number)
{
  static const gint64 units[] = { 100, 25, 10 };

  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    if (number >= units[i] && number % units[i] == 0)
      return G_LN2 + log ((double) number / (double) units[i]);
  return log ((double) MAX (number, 1));
}

static gboolean
is_idle (const CountdownJoin *join)
{
  CountdownNumber neutral = countdown_number_whole (join->op == COUNTDOWN_MULTIPLY ||
                                                    join->op == COUNTDOWN_DIVIDE);
  gboolean inverse = join->op == COUNTDOWN_SUBTRACT || join->op == COUNTDOWN_DIVIDE;

  return countdown_number_equal (join->right.value, neutral) || join->left.value.numerator == 0 ||
         join->right.value.numerator == 0 ||
         countdown_number_equal (join->left.value, inverse ? join->right.value : neutral);
}

/* A difference is felt as the sum that it undoes, and a quotient as the product. */
static void
measure_arithmetic (const CountdownJoin *join, CountdownNumber result, double *amounts)
{
  gboolean inverse = join->op == COUNTDOWN_SUBTRACT || join->op == COUNTDOWN_DIVIDE;
  gint64 first = ABS (inverse ? result.numerator : join->left.value.numerator);
  gint64 second = ABS (join->right.value.numerator);

  amounts[COUNTDOWN_COST_SUBTRACTION] = join->op == COUNTDOWN_SUBTRACT;
  amounts[COUNTDOWN_COST_MULTIPLICATION] = join->op == COUNTDOWN_MULTIPLY;
  amounts[COUNTDOWN_COST_DIVISION] = join->op == COUNTDOWN_DIVIDE;
  if (join->op == COUNTDOWN_ADD || join->op == COUNTDOWN_SUBTRACT)
    {
      amounts[COUNTDOWN_COST_TERM] = MIN (get_effort (first), get_effort (second));
      amounts[COUNTDOWN_COST_BY_ONE] = second == 1 || (first == 1 && !inverse);
      amounts[COUNTDOWN_COST_DOUBLING] = first == second && !inverse;
    }
  else if (MAX (first, second) > LARGEST_IN_TABLES && (double) first * (double) second > 100)
    amounts[COUNTDOWN_COST_LONG_PRODUCT] = get_effort (first) * get_effort (second);
}

/* The cost of making @result by @join, on the way to @target. */
double
countdown_step_cost (const CountdownJoin *join,
                     CountdownNumber result,
                     guint target,
                     const CountdownWeights *weights)
{
  double amounts[COUNTDOWN_N_COSTS] = { [COUNTDOWN_COST_STEP] = 1 };
  gboolean last = countdown_number_equal (result, countdown_number_whole (target));
  double size = fabs ((double) result.numerator / (double) result.denominator);
  double cost = 0;

  if (is_idle (join))
    amounts[COUNTDOWN_COST_IDLE] = 1;
  else
    measure_arithmetic (join, result, amounts);
  amounts[COUNTDOWN_COST_FINAL_ADDITION] = last && join->op == COUNTDOWN_ADD;
  amounts[COUNTDOWN_COST_INTERMEDIATE] = last ? 0 : get_effort (ABS (result.numerator));
  amounts[COUNTDOWN_COST_OVERSHOOT] = size > target ? log (size / target) : 0;
  amounts[COUNTDOWN_COST_FRACTION] = result.denominator != 1;
  amounts[COUNTDOWN_COST_NEGATIVE] = result.numerator < 0;
  amounts[COUNTDOWN_COST_HOLDING] =
      MIN (__builtin_popcount (join->left.tiles), __builtin_popcount (join->right.tiles)) - 1;

  for (guint i = 0; i < COUNTDOWN_N_COSTS; i++)
    cost += weights->of[i] * amounts[i];
  return cost;
}
