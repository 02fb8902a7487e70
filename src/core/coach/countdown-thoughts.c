/* SPDX-License-Identifier: MIT */

/* Puts a plan into words, in the order in which a person finds it: get close, see what is left,
 * see how to get it, and then make what is missing. */

#include "config.h"

#include "core/coach/countdown-thoughts.h"

#include <glib/gi18n.h>

#include "core/coach/countdown-thinker.h"

/* Below this, one knows the factors of a number without a test. */
#define MIN_TESTED 100

static void think_plan (CountdownThinker *self, const CountdownPlan *plan);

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
static void
think_make (CountdownThinker *self, const CountdownNode *node)
{
  CountdownNotes *notes = self->notes;
  const char *value = countdown_note_value (notes, node);
  CountdownPrompt prompt;
  const char *text;

  if (countdown_node_is_tile (node))
    return;

  prompt = countdown_prompt_to_make (self, node);
  if (node->op == COUNTDOWN_DIVIDE && countdown_node_makes_small (node, self->tree))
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

static void
think_remainder (CountdownThinker *self, const CountdownPlan *plan)
{
  CountdownNotes *notes = self->notes;
  const char *value = countdown_note_value (notes, plan->remainder);
  const char *step = countdown_note_step (notes, plan->goal);

  if (countdown_node_is_tile (plan->remainder))
    /* Translators: as in “The 6 is on the board: 800 + 6 = 806.” */
    countdown_think (self, countdown_note (notes, _ ("The %s is on the board: %s."), value, step),
                     countdown_prompt_for_gap (self, plan));
  else
    countdown_think (self,
                     /* Translators: with “56”, “50 + 6 = 56” and “800 + 56 = 856”, say. */
                     countdown_note (notes, _ ("Make the %s from what is left: %s, and then %s."),
                                     value, countdown_note_making (notes, plan->remainder), step),
                     countdown_prompt_to_make (self, plan->remainder));
}

static const char *
say_distance (CountdownNotes *notes, const char *sum, gint64 gap)
{
  /* Translators: as in “100 × 8 = 800 is 56 short”, of the target. */
  return countdown_note (notes, gap > 0 ? _ ("%s is %s short.") : _ ("%s is %s over."), sum,
                         countdown_note_whole (notes, ABS (gap)));
}

static const char *
say_multiple (CountdownNotes *notes, const CountdownPlan *plan)
{
  gint64 unit = plan->unit->value.numerator;
  gint64 count = plan->count->value.numerator;
  gint64 gap = plan->goal->value.numerator - unit * count;
  const char *product = countdown_note_sum (notes, unit, COUNTDOWN_MULTIPLY, count);
  const char *distance = countdown_note_whole (notes, ABS (gap));

  if (countdown_plan_uses_table (plan) && count > 4)
    return countdown_note (notes,
                           /* Translators: with “75”, “300”, “75 × 8 = 600” and “3”, say. */
                           gap > 0 ? _ ("Four %ss make %s, so %s, which is %s short.")
                                   : _ ("Four %ss make %s, so %s, which is %s over."),
                           countdown_note_whole (notes, unit),
                           countdown_note_whole (notes, 4 * unit), product, distance);
  if (plan->kind == COUNTDOWN_PLAN_SPLIT || ABS (gap) >= unit)
    return say_distance (notes, product, gap);
  return countdown_note (notes,
                         /* Translators: with “100 × 8 = 800” and “6”, say. */
                         gap > 0 ? _ ("Get close: %s is %s short.")
                                 : _ ("Come down from above: %s is %s over."),
                         product, distance);
}

static void
think_extra (CountdownThinker *self, const CountdownPlan *plan)
{
  CountdownNotes *notes = self->notes;
  gint64 extra = countdown_plan_get_extra (plan);
  gint64 worth = ABS (extra) * plan->count->value.numerator;
  const char *size = countdown_note_value (notes, plan->extra);
  const char *sum = countdown_note (notes, "%s = %s × %s", countdown_note_whole (notes, worth),
                                    size, countdown_note_value (notes, plan->count));
  /* Translators: with “56 = 7 × 8” and “7”, say. */
  const char *text = countdown_note (notes,
                                     extra > 0 ? _ ("%s, so add the %s before you multiply.")
                                               : _ ("%s, so take off the %s before you multiply."),
                                     sum, size);

  if (plan->remainder != NULL)
    text = countdown_note (
        notes, "%s %s",
        countdown_note (notes,
                        /* Translators: with “56 = 7 × 8” and “7”, say. */
                        extra > 0 ? _ ("That is near %s, so add the %s before you multiply.")
                                  : _ ("That is near %s, so take off the %s before you multiply."),
                        sum, size),
        say_distance (notes, countdown_note_step (notes, plan->head),
                      countdown_plan_get_gap (plan)));
  countdown_think (self, text, countdown_prompt_for_extra (self, plan));
}

static void
think_multiple (CountdownThinker *self, const CountdownPlan *plan)
{
  gboolean builds = countdown_plan_builds_large (plan, self->tree);

  if (builds)
    countdown_think (self,
                     /* Translators: %s is an equation such as “9 × 8 = 72”. */
                     countdown_note (self->notes, _ ("With no large tile, build one first: %s."),
                                     countdown_note_making (self->notes, plan->unit)),
                     countdown_prompt_to_make (self, plan->unit));

  countdown_think (self, say_multiple (self->notes, plan),
                   countdown_prompt_for_multiple (self, plan));
  if (plan->extra != NULL)
    think_extra (self, plan);
  if (!builds)
    think_make (self, plan->unit);
  think_make (self, plan->count);
  if (plan->extra != NULL)
    think_make (self, plan->extra);
  if (plan->remainder != NULL)
    think_remainder (self, plan);
}

static gint64
add_digits (gint64 value)
{
  return value == 0 ? 0 : value % 10 + add_digits (value / 10);
}

/* Returns what shows that @value is a multiple of @factor, or NULL if no test is quick. */
static const char *
say_divisibility (CountdownNotes *notes, gint64 value, gint64 factor)
{
  const char *number = countdown_note_whole (notes, value);
  const char *divisor = countdown_note_whole (notes, factor);
  const char *digits = countdown_note_whole (notes, add_digits (value));

  if (value < MIN_TESTED)
    return NULL;
  if (factor == 3 || factor == 9)
    /* Translators: here and in the next tests of divisibility, each %s is a number. */
    return countdown_note (notes, _ ("%s is a multiple of %s, as its digits add up to %s."), number,
                           divisor, digits);
  if (factor == 6)
    return countdown_note (notes,
                           _ ("%s is a multiple of 6, as it is even and its digits add up to %s."),
                           number, digits);
  if (factor == 2 || factor == 5 || factor == 10 || 100 % factor == 0)
    return countdown_note (notes, _ ("%s is a multiple of %s, as it ends in %s."), number, divisor,
                           countdown_note (notes, "%0*d", 10 % factor == 0 ? 1 : 2,
                                           (int) (value % (10 % factor == 0 ? 10 : 100))));
  return NULL;
}

/* Works back from the goal to the head, for a head that nobody would try first. */
static void
think_set_aside (CountdownThinker *self, const CountdownPlan *plan)
{
  CountdownNotes *notes = self->notes;
  gint64 gap = countdown_plan_get_gap (plan);

  countdown_think (
      self,
      countdown_note (notes,
                      /* Translators: with “9” and “669 − 9 = 660”, say. */
                      gap > 0 ? _ ("Keep %s to add at the end, and aim for %s.")
                              : _ ("Keep %s to take off at the end, and aim for %s."),
                      countdown_note_value (notes, plan->remainder),
                      countdown_note_sum (notes, plan->goal->value.numerator,
                                          gap > 0 ? COUNTDOWN_SUBTRACT : COUNTDOWN_ADD, ABS (gap))),
      countdown_prompt_to_fill (self, plan->goal, plan->head));
}

static void
think_factors (CountdownThinker *self, const CountdownPlan *plan)
{
  CountdownNotes *notes = self->notes;
  /* One tries dividing by a number that is there. */
  gboolean by_unit = countdown_node_is_tile (plan->unit) &&
                     (!countdown_node_is_tile (plan->count) || plan->unit->value.numerator == 25);
  const CountdownNode *factor = by_unit ? plan->unit : plan->count;
  const CountdownNode *other = by_unit ? plan->count : plan->unit;
  const char *test = say_divisibility (notes, plan->head->value.numerator, factor->value.numerator);
  const char *product = countdown_note_step (notes, plan->head);
  /* Translators: %s is an equation such as “84 × 9 = 756”. */
  const char *text = countdown_note (
      notes, test != NULL ? _ ("That gives %s.") : _ ("Look for a factor: %s."), product);

  countdown_think (self, test != NULL ? countdown_note (notes, "%s %s", test, text) : text,
                   countdown_prompt_to_fill (self, plan->head, other));
  think_make (self, other);
  think_make (self, factor);
}

/* In (106 × 225 − 50) ÷ 25, one division by a large number makes both the 9 and the 2 of
 * 106 × 9 − 2. Returns FALSE if @plan is not like that. */
static gboolean
think_shared_division (CountdownThinker *self, const CountdownPlan *plan)
{
  CountdownNotes *notes = self->notes;
  const CountdownNode *sum = plan->unit;
  const CountdownNode *product = sum->left;
  gint64 divisor = plan->count->value.numerator;
  const CountdownNode *scaled;
  gint64 kept;
  gint64 count;

  if (divisor <= self->tree->start.board.rules->max_small || !countdown_node_is_sum (sum) ||
      product->op != COUNTDOWN_MULTIPLY)
    return FALSE;
  scaled = product->right->value.numerator % divisor == 0 ? product->right : product->left;
  if (scaled->value.numerator % divisor != 0)
    return FALSE;

  kept = product->value.numerator / scaled->value.numerator;
  count = scaled->value.numerator / divisor;
  countdown_think (self,
                   say_distance (notes, countdown_note_sum (notes, kept, COUNTDOWN_MULTIPLY, count),
                                 plan->head->value.numerator - kept * count),
                   countdown_prompt_for_product (self, kept, count));
  countdown_think (
      self,
      countdown_note (
          /* Translators: with “75 ÷ 25 = 3”, “50 ÷ 25 = 2” and “23800 ÷ 25 = 952”, say. */
          notes, _ ("%s and %s, so one division at the end does for both: %s."),
          countdown_note_sum (notes, scaled->value.numerator, COUNTDOWN_DIVIDE, divisor),
          countdown_note_sum (notes, sum->right->value.numerator, COUNTDOWN_DIVIDE, divisor),
          countdown_note (
              notes, "(%s × %s %s %s) ÷ %s = %s", countdown_note_value (notes, product->left),
              countdown_note_value (notes, product->right), countdown_operator_get_sign (sum->op),
              countdown_note_value (notes, sum->right), countdown_note_value (notes, plan->count),
              countdown_note_value (notes, plan->head))),
      countdown_prompt_to_fill (self, plan->head, sum));
  think_make (self, product->left);
  think_make (self, product->right);
  think_make (self, sum->right);
  think_make (self, plan->count);
  return TRUE;
}

static void
think_overshoot (CountdownThinker *self, const CountdownPlan *plan)
{
  CountdownNotes *notes = self->notes;
  const CountdownNode *divisor = plan->count;
  CountdownPlan inner = countdown_plan_for (self->tree, plan->unit);
  gboolean halves = divisor->op == COUNTDOWN_DIVIDE && divisor->n_steps == 1;
  const char *aim = countdown_note_sum (notes, plan->head->value.numerator, COUNTDOWN_MULTIPLY,
                                        divisor->value.numerator);
  const char *text;

  if (think_shared_division (self, plan))
    return;

  if (halves)
    /* Translators: with “100 ÷ 50 = 2”, “2” and “942 × 2 = 1884”, say. */
    text = countdown_note (notes, _ ("As %s, you can divide by %s at the end, so aim for %s."),
                           countdown_note_step (notes, divisor),
                           countdown_note_value (notes, divisor), aim);
  else
    /* Translators: with “2” and “942 × 2 = 1884”, say. */
    text = countdown_note (notes, _ ("Keep %s to divide by at the end, and aim for %s."),
                           countdown_note_value (notes, divisor), aim);
  countdown_think (self, text, countdown_prompt_to_fill (self, plan->head, plan->unit));
  think_plan (self, &inner);
  if (!halves)
    think_make (self, divisor);
}

static void
think_sum (CountdownThinker *self, const CountdownPlan *plan)
{
  CountdownNotes *notes = self->notes;
  const CountdownNode *head = plan->head;

  if (plan->remainder == NULL || plan->goal->n_steps == 1)
    countdown_think (self,
                     /* Translators: %s is an equation such as “100 + 75 = 175”. */
                     countdown_note (notes, _ ("It is all there: %s."),
                                     countdown_note_making (notes, plan->goal)),
                     countdown_prompt_to_make (self, plan->goal));
  else if (countdown_node_is_tile (head))
    {
      countdown_think (
          self,
          say_distance (notes, countdown_note_value (notes, head), countdown_plan_get_gap (plan)),
          countdown_prompt_for_gap (self, plan));
      think_remainder (self, plan);
    }
  else
    {
      countdown_think (
          self,
          say_distance (notes, countdown_note_making (notes, head), countdown_plan_get_gap (plan)),
          countdown_prompt_to_make (self, head));
      think_remainder (self, plan);
    }
}

static void
think_backwards (CountdownThinker *self, const CountdownPlan *plan)
{
  const CountdownNode *goal = plan->goal;
  gboolean by_fraction = goal->left->value.denominator != 1 || goal->right->value.denominator != 1;

  countdown_think (
      self,
      countdown_note (self->notes,
                      /* Translators: %s is an equation such as “8 ÷ (1/3) = 24”. */
                      by_fraction ? _ ("A fraction would do it: %s.")
                                  : _ ("Think of the last step first: %s."),
                      countdown_note_step (self->notes, goal)),
      countdown_prompt_to_fill (
          self, goal, goal->left->n_steps > goal->right->n_steps ? goal->left : goal->right));
  think_make (self, goal->left);
  think_make (self, goal->right);
}

static void
think_plan (CountdownThinker *self, const CountdownPlan *plan)
{
  if (plan->kind == COUNTDOWN_PLAN_BACKWARDS)
    think_backwards (self, plan);
  else if (plan->kind == COUNTDOWN_PLAN_SUM)
    think_sum (self, plan);
  else if (plan->kind == COUNTDOWN_PLAN_MULTIPLE || plan->kind == COUNTDOWN_PLAN_SPLIT)
    think_multiple (self, plan);
  else
    {
      if (plan->remainder != NULL)
        think_set_aside (self, plan);
      if (plan->kind == COUNTDOWN_PLAN_FACTORS)
        think_factors (self, plan);
      else
        think_overshoot (self, plan);
      if (plan->remainder != NULL)
        think_make (self, plan->remainder);
    }
}

/* Returns @node with the core of the tree as one number: "856 × (3 − 2)". */
static char *
format_idle_steps (const CountdownTree *tree)
{
  CountdownNode copies[COUNTDOWN_MAX_TILES];
  const CountdownNode *node = tree->root;
  guint n_copies = 0;

  for (; node != tree->core; node = node->left, n_copies++)
    {
      copies[n_copies] = *node;
      copies[n_copies].left = &copies[n_copies + 1];
    }
  copies[n_copies] = (CountdownNode){ node->value, COUNTDOWN_NO_OPERATOR };
  return countdown_node_to_string (&copies[0], COUNTDOWN_SIGNS_TYPESET);
}

static void
think_idle_steps (CountdownThinker *self)
{
  const CountdownNode *root = self->tree->root;
  g_autofree char *sum = format_idle_steps (self->tree);

  countdown_think (self,
                   /* Translators: with “856 × (3 − 2)” and “856”, say. */
                   countdown_note (self->notes,
                                   _ ("Use up the other tiles so that nothing changes: %s = %s."),
                                   sum, countdown_note_value (self->notes, root)),
                   countdown_prompt_to_make (self, root));
}

/* Returns the number of @thoughts. */
guint
countdown_thoughts_write (const CountdownPlan *plan,
                          const CountdownTree *tree,
                          CountdownThought thoughts[COUNTDOWN_MAX_THOUGHTS])
{
  g_autoptr (CountdownNotes) notes = countdown_notes_new ();
  CountdownThinker thinker = { tree, notes, thoughts };
  const char *value = countdown_note_value (notes, plan->goal);

  if (countdown_node_is_tile (plan->goal))
    /* Translators: %s is a number. */
    countdown_think (&thinker, countdown_note (notes, _ ("The %s is on the board already."), value),
                     countdown_prompt_to_make (&thinker, plan->goal));
  else
    think_plan (&thinker, plan);
  if (tree->root != tree->core)
    think_idle_steps (&thinker);

  if (!countdown_number_equal (plan->goal->value,
                               countdown_number_whole (tree->start.board.target)))
    {
      g_autofree char *first = thoughts[0].text;

      /* Translators: %s is a number near the target. */
      thoughts[0].text = g_strjoin (" ", countdown_note (notes, _ ("Settle for %s."), value), first,
                                    NULL);
    }
  return thinker.n_thoughts;
}
