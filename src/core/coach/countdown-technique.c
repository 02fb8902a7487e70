/* SPDX-License-Identifier: MIT */

/* Names a solution's technique from its shape. */

#include "config.h"

#include "core/coach/countdown-technique.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-expression.h"
#include "core/rules/countdown-limits.h"
#include "core/rules/countdown-number.h"
#include "core/rules/countdown-rules.h"

static const CountdownLesson lessons[COUNTDOWN_N_TECHNIQUES] = {
  { "nearest-multiple", N_ ("Nearest multiple, then adjust"),
    N_ ("Multiply to land close to the target, then add or take away what is left."),
    "75 25 10 9 6 3 756", "100 8 7 4 2 9 693" },
  { "split", N_ ("Split multiplication"),
    N_ ("Change a large tile a little before you multiply. In (75 + 3) × 9 the 3 is worth 27."),
    "75 9 3 1 1 2 702", "100 6 4 1 1 9 624" },
  { "factors", N_ ("Factorising the target"),
    N_ ("Find two numbers that multiply to the target, then make each of them."), "9 8 7 5 3 2 504",
    "9 7 6 5 4 1 378" },
  { "make-small", N_ ("Small numbers from large ones"),
    N_ ("Divide one large tile by another to get the small number that you lack: 75 ÷ 25 is 3."),
    "100 75 25 50 8 1 803", "100 75 50 25 9 9 902" },
  { "overshoot", N_ ("Overshoot, then divide"),
    N_ ("Go far past the target, to a multiple of it, and divide to come back."),
    "50 9 8 6 3 2 229", "100 50 25 6 3 2 834" },
  { "add-up", N_ ("Adding up"),
    N_ ("When the tiles are about the size of the target, add and subtract before you multiply."),
    "100 75 8 4 2 2 183", "100 50 25 8 6 6 181" },
};

const CountdownLesson *
countdown_technique_get_lesson (CountdownTechnique technique)
{
  return &lessons[technique];
}

const char *
countdown_technique_get_name (CountdownTechnique technique)
{
  return _ (lessons[technique].name);
}

/* Returns COUNTDOWN_ANY_TECHNIQUE for an unknown @id. */
CountdownTechnique
countdown_technique_lookup (const char *id)
{
  guint technique = 0;

  while (technique < COUNTDOWN_N_TECHNIQUES && g_strcmp0 (lessons[technique].id, id) != 0)
    technique++;
  return technique;
}

static gboolean
is_large_tile (const CountdownExpression *expression, const CountdownRules *rules)
{
  return expression->kind == COUNTDOWN_EXPRESSION_TILE &&
         expression->value.numerator > rules->max_small;
}

/* Whether @factor is a large tile with less than its own size added or taken away. */
static gboolean
is_adjusted_tile (const CountdownExpression *factor, const CountdownRules *rules)
{
  const CountdownExpression *first = factor->kind == COUNTDOWN_EXPRESSION_SUM
                                         ? factor->terms[0].expression
                                         : NULL;

  return first != NULL && is_large_tile (first, rules) &&
         2 * ABS (factor->value.numerator - first->value.numerator) < first->value.numerator;
}

static gboolean
has_split (const CountdownExpression *expression, const CountdownRules *rules)
{
  for (guint i = 0; i < expression->n_terms; i++)
    {
      const CountdownTerm *term = &expression->terms[i];

      if ((expression->kind == COUNTDOWN_EXPRESSION_PRODUCT && !term->inverted &&
           is_adjusted_tile (term->expression, rules)) ||
          has_split (term->expression, rules))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_product (const CountdownExpression *sum)
{
  for (guint i = 0; i < sum->n_terms; i++)
    if (sum->terms[i].expression->kind == COUNTDOWN_EXPRESSION_PRODUCT &&
        sum->terms[i].expression->value.numerator > 1)
      return TRUE;
  return FALSE;
}

/* Returns the step of @working that shows @technique, for the two that one step shows, or NULL. */
const CountdownStep *
countdown_technique_find_step (CountdownTechnique technique, const CountdownWorking *working)
{
  CountdownNumber value = countdown_working_get_value (working);
  gint64 max_small = working->board.rules->max_small;

  for (guint i = 0; i < working->n_steps; i++)
    {
      const CountdownStep *step = &working->steps[i];

      if (step->op != COUNTDOWN_DIVIDE || !countdown_working_uses_step (working, i) ||
          step->right.denominator != 1 || step->right.numerator == 1 || step->left.denominator != 1)
        continue;
      if (technique == COUNTDOWN_TECHNIQUE_OVERSHOOT
              ? step->left.numerator > value.numerator && step->result.numerator > max_small
              : step->right.numerator > max_small && step->result.numerator <= max_small)
        return step;
    }
  return NULL;
}

/* The rarer ideas are looked for first: they are what there is to learn from a solution. */
CountdownTechnique
countdown_technique_of (const CountdownWorking *working)
{
  CountdownExpression nodes[COUNTDOWN_MAX_TILES + COUNTDOWN_MAX_STEPS];
  const CountdownExpression *answer = countdown_expression_from_working (working, 0, nodes);

  if (countdown_technique_find_step (COUNTDOWN_TECHNIQUE_OVERSHOOT, working) != NULL)
    return COUNTDOWN_TECHNIQUE_OVERSHOOT;
  if (countdown_technique_find_step (COUNTDOWN_TECHNIQUE_MAKE_SMALL, working) != NULL)
    return COUNTDOWN_TECHNIQUE_MAKE_SMALL;
  if (has_split (answer, working->board.rules))
    return COUNTDOWN_TECHNIQUE_SPLIT;
  if (answer->kind == COUNTDOWN_EXPRESSION_PRODUCT)
    return COUNTDOWN_TECHNIQUE_FACTORS;
  return has_product (answer) ? COUNTDOWN_TECHNIQUE_NEAREST_MULTIPLE : COUNTDOWN_TECHNIQUE_ADD_UP;
}
