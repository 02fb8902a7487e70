/* SPDX-License-Identifier: MIT */

/* Collects thoughts. Words the questions that draw them out, and the thoughts that plans share. */

#include "config.h"

#include "core/coach/countdown-thinker.h"

#include <glib/gi18n.h>

/* What does not fit in a thought of its own goes on the end of the last. */
void
countdown_think (CountdownThinker *self, const char *text, CountdownPrompt prompt)
{
  if (self->lead != NULL)
    text = countdown_note (self->notes, "%s %s", g_steal_pointer (&self->lead), text);

  if (self->n_thoughts == COUNTDOWN_MAX_THOUGHTS)
    {
      CountdownThought *last = &self->thoughts[self->n_thoughts - 1];
      g_autofree char *before = last->text;

      last->text = g_strjoin (" ", before, text, NULL);
      return;
    }

  self->thoughts[self->n_thoughts++] = (CountdownThought){
    .text = g_strdup (text),
    .question = g_strdup (prompt.question),
    .nudge = g_strdup (prompt.nudge),
    .answer = prompt.answer,
    .other_answer = prompt.other_answer != NULL ? prompt.other_answer->value : prompt.answer,
    .shown = g_strdup (prompt.shown),
    .needs_tiles = prompt.needs_tiles,
  };
}

CountdownPrompt
countdown_prompt_to_make (CountdownThinker *self, const CountdownNode *node)
{
  CountdownNotes *notes = self->notes;

  return (CountdownPrompt){
    /* Translators: %s is a number. */
    countdown_note (notes, _ ("How can you make %s from the tiles?"),
                    countdown_note_value (notes, node)),
    /* Translators: %s is a list of numbers. */
    countdown_note (notes, _ ("Look at these: %s."), countdown_note_tiles (notes, node)),
    node->value,
    countdown_note_making (notes, node),
    .needs_tiles = TRUE,
  };
}

/* Asks for the operand @hidden of @step. */
CountdownPrompt
countdown_prompt_to_fill (CountdownThinker *self,
                          const CountdownNode *step,
                          const CountdownNode *hidden)
{
  static const CountdownOperator inverses[] = { COUNTDOWN_SUBTRACT, COUNTDOWN_ADD, COUNTDOWN_DIVIDE,
                                                COUNTDOWN_MULTIPLY };
  const CountdownNode *known = hidden == step->left ? step->right : step->left;
  CountdownStep undoing = { .left = step->value, .op = inverses[step->op], .right = known->value };
  g_autofree char *sum = NULL;

  if (hidden == step->right && (step->op == COUNTDOWN_SUBTRACT || step->op == COUNTDOWN_DIVIDE))
    undoing = (CountdownStep){ .left = known->value, .op = step->op, .right = step->value };
  sum = countdown_step_format_question (&undoing);

  return (CountdownPrompt){
    /* Translators: %s is an equation with a blank, such as “□ × 9 = 756”. */
    countdown_note (self->notes, _ ("Which number is missing from %s?"),
                    countdown_note_blank (self->notes, step, hidden)),
    /* Translators: %s is a sum such as “756 ÷ 9”. */
    countdown_note (self->notes, _ ("Work out %s."), sum),
    hidden->value,
  };
}

/* Asks for @hidden, which @ratio turns into @result. */
CountdownPrompt
countdown_prompt_to_unscale (CountdownThinker *self,
                             const CountdownNode *result,
                             CountdownNumber ratio,
                             const CountdownNode *hidden)
{
  CountdownNotes *notes = self->notes;
  const char *above = countdown_note_whole (notes, ratio.numerator);
  const char *below = countdown_note_whole (notes, ratio.denominator);
  const char *value = countdown_note_value (notes, result);

  return (CountdownPrompt){
    countdown_note (notes, _ ("Which number is missing from %s?"),
                    countdown_note (notes, "□ × %s ÷ %s = %s", above, below, value)),
    countdown_note (notes, _ ("Work out %s."),
                    countdown_note (notes, "%s ÷ %s × %s", value, above, below)),
    hidden->value,
  };
}

CountdownPrompt
countdown_prompt_for_gap (CountdownThinker *self, const CountdownPlan *plan)
{
  CountdownPrompt prompt = countdown_prompt_to_fill (self, plan->goal, plan->remainder);

  /* Translators: each %s is a number. */
  prompt.question = countdown_note (self->notes, _ ("How far is %s from %s?"),
                                    countdown_note_value (self->notes, plan->head),
                                    countdown_note_value (self->notes, plan->goal));
  return prompt;
}

CountdownPrompt
countdown_prompt_for_product (CountdownThinker *self, gint64 unit, gint64 count)
{
  CountdownNotes *notes = self->notes;
  const char *size = countdown_note_whole (notes, unit);
  /* The last easy multiple before the answer: 25s and 75s go in fours. */
  gint64 stride = unit % 50 == 25 ? 4 : 5;
  gint64 known = MAX ((count - 1) / stride * stride, 1);

  return (CountdownPrompt){
    /* Translators: each %s is a number. */
    countdown_note (notes, _ ("Where does %s × %s land?"), size,
                    countdown_note_whole (notes, count)),
    /* Translators: as in “Count on in steps of 75 from 75 × 4 = 300.” */
    countdown_note (notes, _ ("Count on in steps of %s from %s."), size,
                    countdown_note_sum (notes, unit, COUNTDOWN_MULTIPLY, known)),
    countdown_number_whole (unit * count),
    countdown_note_sum (notes, unit, COUNTDOWN_MULTIPLY, count),
  };
}

CountdownPrompt
countdown_prompt_for_multiple (CountdownThinker *self, const CountdownPlan *plan)
{
  CountdownNotes *notes = self->notes;
  gint64 unit = plan->unit->value.numerator;
  CountdownPrompt prompt = countdown_prompt_for_product (self, unit, plan->count->value.numerator);
  gint64 gap = plan->goal->value.numerator - prompt.answer.numerator;

  if (ABS (gap) >= unit)
    return prompt;

  prompt.other_answer = plan->count;
  prompt.question = countdown_note (
      notes,
      /* Translators: here and in the next two questions, each %s is a number. */
      2 * ABS (gap) < unit ? _ ("Which multiple of %s lands nearest to %s?")
      : gap > 0            ? _ ("Which multiple of %s comes just below %s?")
                           : _ ("Which multiple of %s comes just above %s?"),
      countdown_note_value (notes, plan->unit), countdown_note_value (notes, plan->goal));
  return prompt;
}

CountdownPrompt
countdown_prompt_for_extra (CountdownThinker *self, const CountdownPlan *plan)
{
  CountdownNotes *notes = self->notes;
  const char *unit = countdown_note_value (notes, plan->unit);
  const char *count = countdown_note_value (notes, plan->count);

  return (CountdownPrompt){
    /* Translators: as in “By how much must the 100 change for the product to be 856?” */
    countdown_note (notes, _ ("By how much must the %s change for the product to be %s?"), unit,
                    countdown_note_value (notes, plan->head)),
    /* Translators: each %s is a number. */
    countdown_note (notes, _ ("Change the %s by 1, and the product changes by %s."), unit, count),
    plan->extra->value,
  };
}

static gboolean
is_on_board (const CountdownTree *tree, CountdownNumber value)
{
  for (guint i = 0; i < tree->start.board.n_tiles; i++)
    if (!countdown_slot_is_empty (&tree->start.slots[i]) &&
        countdown_number_equal (tree->start.slots[i].value, value))
      return TRUE;
  return FALSE;
}

/* Says how to make @node, unless it is there already. */
void
countdown_think_make (CountdownThinker *self, const CountdownNode *node)
{
  CountdownNotes *notes = self->notes;
  const char *value = countdown_note_value (notes, node);
  CountdownPrompt prompt;
  const char *text;

  if (countdown_node_is_tile (node))
    return;

  prompt = countdown_prompt_to_make (self, node);
  if (self->n_thoughts > 0 && g_str_has_suffix (self->thoughts[self->n_thoughts - 1].text,
                                                countdown_note (notes, " %s.", prompt.shown)))
    /* Translators: as in “Make another 3: 2 + 1 = 3.” */
    text = countdown_note (notes, _ ("Make another %s: %s."), value, prompt.shown);
  else if (node->op == COUNTDOWN_DIVIDE && countdown_node_makes_small (node, self->tree))
    /* Translators: as in “Large numbers can make the 3: 75 ÷ 25 = 3.” */
    text = countdown_note (notes, _ ("Large numbers can make the %s: %s."), value, prompt.shown);
  else if (node->n_steps > 2 || is_on_board (self->tree, node->value) ||
           (self->n_thoughts > 0 && self->thoughts[self->n_thoughts - 1].needs_tiles))
    /* Translators: as in “Make the 8 from other tiles: 10 − 2 = 8.” */
    text = countdown_note (notes, _ ("Make the %s from other tiles: %s."), value, prompt.shown);
  else
    /* Translators: as in “There is no 8, but 10 − 2 = 8.” */
    text = countdown_note (notes, _ ("There is no %s, but %s."), value, prompt.shown);
  countdown_think (self, text, prompt);
}

const char *
countdown_note_distance (CountdownNotes *notes, const char *sum, gint64 gap)
{
  /* Translators: as in “100 × 8 = 800 is 56 short”, of the target. */
  return countdown_note (notes, gap > 0 ? _ ("%s is %s short.") : _ ("%s is %s over."), sum,
                         countdown_note_whole (notes, ABS (gap)));
}
