/* SPDX-License-Identifier: MIT */

/* Explains a finish in one sentence, by how its last steps bring the answer within sight. */

#include "config.h"

#include "core/coach/countdown-advice.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-expression.h"
#include "core/rules/countdown-limits.h"

static gboolean
is_tile (const CountdownExpression *expression)
{
  return expression->kind == COUNTDOWN_EXPRESSION_TILE;
}

/* Returns "75 × 10 = 750", or "750" for a tile. */
static char *
format_equation (const CountdownExpression *expression)
{
  g_autofree char *text = countdown_expression_to_string (expression, COUNTDOWN_SIGNS_TYPESET);
  g_autofree char *value = countdown_number_to_string (expression->value);

  return is_tile (expression) ? g_steal_pointer (&text) : g_strconcat (text, " = ", value, NULL);
}

/* Returns FALSE if the other terms come to nothing, or a negative card upsets their order. */
static gboolean
explain_sum (const CountdownExpression *sum, CountdownAdvice *advice)
{
  const CountdownExpression *near = sum->terms[0].expression;
  gboolean over = countdown_number_compare (near->value, sum->value) > 0;
  g_autofree char *start = format_equation (near);
  g_autofree char *goal = countdown_number_to_string (sum->value);
  g_autofree char *gap = NULL;
  g_autofree char *filling = NULL;
  CountdownExpression rest;
  CountdownNumber distance;

  if (!countdown_number_apply (over ? near->value : sum->value, COUNTDOWN_SUBTRACT,
                               over ? sum->value : near->value, &distance) ||
      distance.numerator == 0)
    return FALSE;
  rest = countdown_expression_get_rest (sum, over, distance);
  if (!countdown_number_equal (rest.value, distance) ||
      (rest.kind == COUNTDOWN_EXPRESSION_SUM && rest.terms[0].inverted))
    return FALSE;

  gap = countdown_number_to_string (distance);
  filling = countdown_expression_to_string (&rest, COUNTDOWN_SIGNS_TYPESET);
  advice->aim = !is_tile (near) ? near->value : !is_tile (&rest) ? distance : sum->value;
  if (is_tile (&rest))
    /* Translators: as in “75 × 10 = 750 is 6 short of 756, and the 6 is on the board.” */
    advice->sentence = g_strdup_printf (
        over ? _ ("%s is %s more than %s, and the %s is on the board.")
             : _ ("%s is %s short of %s, and the %s is on the board."),
        start, gap, goal, gap);
  else
    /* Translators: as in “75 × 10 = 750 is 6 short of 756, and 9 − 3 makes the 6.” */
    advice->sentence = g_strdup_printf (over ? _ ("%s is %s more than %s, and %s makes the %s.")
                                             : _ ("%s is %s short of %s, and %s makes the %s."),
                                        start, gap, goal, filling, gap);
  return TRUE;
}

/* Returns how the tile in @slot was made, or NULL if it was there after @n_given steps. */
static char *
format_operand (CountdownWorking before, guint slot, guint n_given)
{
  CountdownExpression nodes[COUNTDOWN_MAX_TILES + COUNTDOWN_MAX_STEPS];
  const CountdownExpression *operand;

  before.answer = slot;
  operand = countdown_expression_from_working (&before, n_given, nodes);
  return is_tile (operand) ? NULL : format_equation (operand);
}

static void
explain_last_step (const CountdownWorking *finish, guint n_given, CountdownAdvice *advice)
{
  const CountdownStep *step = &finish->steps[finish->n_steps - 1];
  CountdownWorking before = countdown_working_rewind (finish, finish->n_steps - 1);
  g_autofree char *goal = countdown_number_to_string (step->result);
  g_autofree char *question = countdown_step_format_question (step);
  g_autofree char *left = format_operand (
      before, step->turned ? step->second_slot : step->first_slot, n_given);
  g_autofree char *right = format_operand (
      before, step->turned ? step->first_slot : step->second_slot, n_given);

  advice->aim = left != NULL ? step->left : right != NULL ? step->right : step->result;
  if (left != NULL && right != NULL)
    /* Translators: as in “24 is 6 × 4, which you get from 7 − 1 = 6 and 9 − 5 = 4.” */
    advice->sentence = g_strdup_printf (_ ("%s is %s, which you get from %s and %s."), goal,
                                        question, left, right);
  else if (left != NULL || right != NULL)
    /* Translators: as in “756 is 84 × 9, and 75 + 9 = 84.” */
    advice->sentence = g_strdup_printf (_ ("%s is %s, and %s."), goal, question,
                                        left != NULL ? left : right);
  else
    advice->sentence = g_strdup_printf (_ ("%s is %s, and both are on the board."), goal, question);
}

/* Explains the steps of @finish that follow its first @n_given. */
CountdownAdvice
countdown_advise (const CountdownWorking *finish, guint n_given)
{
  CountdownExpression nodes[COUNTDOWN_MAX_TILES + COUNTDOWN_MAX_STEPS];
  const CountdownExpression *answer = countdown_expression_from_working (finish, n_given, nodes);
  g_autofree char *goal = countdown_number_to_string (answer->value);
  CountdownAdvice advice = { NULL, answer->value };

  if (is_tile (answer))
    advice.sentence = g_strdup_printf (_ ("%s is on the board already."), goal);
  else if (answer->kind != COUNTDOWN_EXPRESSION_SUM || !explain_sum (answer, &advice))
    explain_last_step (finish, n_given, &advice);
  return advice;
}
