/* SPDX-License-Identifier: MIT */

/* Chooses the picture of a plan, and describes it for those who cannot see it. */

#include "config.h"

#include "core/coach/countdown-picture.h"

#include <glib/gi18n.h>

static char *
format_whole (gint64 value)
{
  return countdown_number_to_string (countdown_number_whole (value));
}

static void
add_terms (CountdownPicture *picture, const CountdownNode *node, gint64 sign)
{
  if (countdown_node_is_sum (node))
    {
      add_terms (picture, node->left, sign);
      add_terms (picture, node->right, node->op == COUNTDOWN_ADD ? sign : -sign);
    }
  else
    picture->terms[picture->n_terms++] = sign * node->value.numerator;
}

static char *
format_terms (const gint64 *terms, guint n_terms)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_terms; i++)
    {
      if (i > 0)
        g_string_append (text, terms[i] < 0 ? " − " : " + ");
      countdown_number_print (countdown_number_whole (ABS (terms[i])), text);
    }
  return g_string_free (text, FALSE);
}

static char *
describe (const CountdownPicture *picture, const CountdownPlan *plan)
{
  const gint64 sides[] = { picture->unit, picture->extra };
  g_autofree char *unit = format_terms (sides, picture->extra != 0 ? 2 : 1);
  g_autofree char *terms = format_terms (picture->terms, picture->n_terms);
  g_autofree char *count = format_whole (picture->count);
  g_autofree char *target = format_whole (picture->target);
  g_autofree char *head = countdown_number_to_string (plan->head->value);
  g_autofree char *whole = NULL;

  switch (picture->kind)
    {
    case COUNTDOWN_PICTURE_HOPS:
      /* Translators: describes a picture, with the numbers 100, 800 and 806, say. */
      return g_strdup_printf (_ ("Hops of %s along a number line land on %s, on the way to %s."),
                              unit, head, target);
    case COUNTDOWN_PICTURE_AREA:
      /* Translators: describes a picture, with “8”, “100 + 7” and “856”, say. */
      return g_strdup_printf (_ ("A rectangle %s high and %s wide has an area of %s."), count, unit,
                              head);
    case COUNTDOWN_PICTURE_SHARE:
      whole = countdown_number_to_string (plan->unit->value);
      /* Translators: describes a picture, with the numbers 1884, 2 and 942, say. */
      return g_strdup_printf (_ ("A bar of %s is cut into %s equal parts of %s."), whole, count,
                              unit);
    case COUNTDOWN_PICTURE_BAR:
      /* Translators: describes a picture, with “100 + 75 − 8” and “167”, say. */
      return g_strdup_printf (_ ("Bars of %s, end to end, reach %s."), terms, target);
    case COUNTDOWN_PICTURE_NONE:
    default:
      return NULL;
    }
}

CountdownPicture
countdown_picture_for (const CountdownPlan *plan)
{
  CountdownPicture picture = { .target = plan->goal->value.numerator };

  if (plan->kind == COUNTDOWN_PLAN_BACKWARDS || !countdown_number_is_natural (plan->goal->value))
    return picture;

  if (plan->kind == COUNTDOWN_PLAN_SUM)
    {
      picture.kind = COUNTDOWN_PICTURE_BAR;
      add_terms (&picture, plan->goal, 1);
    }
  else if (plan->kind == COUNTDOWN_PLAN_OVERSHOOT)
    {
      picture.kind = COUNTDOWN_PICTURE_SHARE;
      picture.unit = plan->head->value.numerator;
      picture.count = plan->count->value.numerator;
    }
  else
    {
      picture.kind = plan->kind == COUNTDOWN_PLAN_MULTIPLE ? COUNTDOWN_PICTURE_HOPS
                                                           : COUNTDOWN_PICTURE_AREA;
      picture.unit = plan->unit->value.numerator;
      picture.count = plan->count->value.numerator;
      picture.extra = countdown_plan_get_extra (plan);
    }
  picture.description = describe (&picture, plan);
  return picture;
}
