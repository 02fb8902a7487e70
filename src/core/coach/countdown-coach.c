/* SPDX-License-Identifier: MIT */

/* Judges a player's own steps, by what the solver can still do after each. */

#include "config.h"

#include "core/coach/countdown-coach.h"

#include <glib/gi18n.h>

#include "core/coach/countdown-advice.h"
#include "core/coach/countdown-technique.h"
#include "core/rules/countdown-expression.h"
#include "core/rules/countdown-number.h"
#include "core/solver/countdown-search.h"

/* A rise in difficulty that makes the answer about seven times slower to find. */
#define MUCH_HARDER 2

static gboolean
find_finish (const CountdownWorking *position, guint distance, CountdownAppraisal *finish)
{
  g_autoptr (CountdownSearch) search = countdown_search_new (position);

  return countdown_find_finish (search, distance, finish);
}

/* Marks the steps, and leaves the finish from the last position that had one. */
static void
follow_steps (CountdownReview *review, guint distance)
{
  double difficulty = review->board.difficulty;

  for (guint i = 0; i < COUNTDOWN_MAX_STEPS; i++)
    review->marks[i] = COUNTDOWN_MARK_NONE;
  for (; review->n_kept < review->played.n_steps; review->n_kept++)
    {
      CountdownWorking position = countdown_working_rewind (&review->played, review->n_kept + 1);
      CountdownAppraisal finish;

      if (!find_finish (&position, distance, &finish))
        {
          review->marks[review->n_kept] = COUNTDOWN_MARK_LOST;
          return;
        }

      review->marks[review->n_kept] = finish.difficulty > difficulty + MUCH_HARDER
                                          ? COUNTDOWN_MARK_HARDER
                                          : COUNTDOWN_MARK_ON_TRACK;
      review->finish = finish.easiest;
      difficulty = finish.difficulty;
    }
}

/* @played is what was declared, or if @declared is FALSE, the steps that stood at the end. */
CountdownReview
countdown_review (const CountdownStudy *study, const CountdownWorking *played, gboolean declared)
{
  CountdownReview review = { COUNTDOWN_REVIEW_IMPOSSIBLE, *played };
  guint distance;
  gboolean found;

  if (!study->solvable)
    return review;
  review.shortest = study->shortest;

  distance = countdown_working_get_distance (&review.shortest);
  found = declared && countdown_working_get_distance (played) == distance;
  review.board = study->appraisal;
  review.finish = review.board.easiest;
  follow_steps (&review, distance);
  for (guint i = 0; i < review.n_kept; i++)
    if (!countdown_working_uses_step (found ? played : &review.finish, i))
      review.marks[i] = COUNTDOWN_MARK_NOT_NEEDED;
    else if (found) /* A harder road is no fault if it arrives. */
      review.marks[i] = COUNTDOWN_MARK_ON_TRACK;

  if (found)
    {
      review.kind = played->n_steps > review.board.easiest.n_steps ? COUNTDOWN_REVIEW_LONG_ROAD
                                                                   : COUNTDOWN_REVIEW_FOUND;
      review.finish = review.board.easiest;
      review.n_kept = 0;
    }
  else if (played->n_steps == 0)
    review.kind = COUNTDOWN_REVIEW_NO_STEP;
  else
    review.kind = review.n_kept < played->n_steps ? COUNTDOWN_REVIEW_WENT_WRONG
                                                  : COUNTDOWN_REVIEW_STOPPED_SHORT;
  return review;
}

static char *
describe_found (const CountdownReview *review)
{
  g_autofree char *own = countdown_expression_format_working (&review->played,
                                                              COUNTDOWN_SIGNS_ASCII);
  g_autofree char *easiest = countdown_expression_format_working (&review->finish,
                                                                  COUNTDOWN_SIGNS_ASCII);

  return g_strdup (g_str_equal (own, easiest) ? _ ("You found the easiest way.")
                                              : _ ("Well found. Here is another way."));
}

static char *
describe_wrong_turn (const CountdownReview *review, const char *goal)
{
  g_autofree char *step = countdown_step_to_string (&review->played.steps[review->n_kept]);

  /* Translators: as in “After 6 + 3 = 9, the tiles could no longer make 756.” */
  return g_strdup_printf (
      _ ("After %s, the tiles could no longer make %s. Go back to just before it:"), step, goal);
}

/* Says where the player stood. */
char *
countdown_review_describe (const CountdownReview *review)
{
  g_autofree char *goal = review->kind != COUNTDOWN_REVIEW_IMPOSSIBLE
                              ? countdown_number_to_string (
                                    countdown_working_get_value (&review->finish))
                              : NULL;
  guint n_left = review->finish.n_steps - review->n_kept;

  switch (review->kind)
    {
    case COUNTDOWN_REVIEW_NO_STEP:
      return g_strdup_printf (_ ("Here is the easiest way to %s."), goal);
    case COUNTDOWN_REVIEW_WENT_WRONG:
      return describe_wrong_turn (review, goal);
    case COUNTDOWN_REVIEW_STOPPED_SHORT:
      return n_left == 0
                 ? g_strdup (_ ("You only had to pick it."))
                 : g_strdup_printf (ngettext ("%s was still within reach, %u step away.",
                                              "%s was still within reach, %u steps away.", n_left),
                                    goal, n_left);
    case COUNTDOWN_REVIEW_LONG_ROAD:
      return g_strdup_printf (ngettext ("You got there, and there is a way with %u step fewer.",
                                        "You got there, and there is a way with %u steps fewer.",
                                        review->played.n_steps - n_left),
                              review->played.n_steps - n_left);
    case COUNTDOWN_REVIEW_FOUND:
      return describe_found (review);
    case COUNTDOWN_REVIEW_IMPOSSIBLE:
    default:
      return g_strdup_printf (_ ("These cards cannot make %u"), review->played.board.target);
    }
}

/* Returns NULL if there is nothing to say about the step at @index. */
char *
countdown_review_describe_mark (const CountdownReview *review, guint index)
{
  const char *words[] = { _ ("on track"), _ ("not needed"), _ ("made it harder"), NULL, NULL };

  if (review->kind == COUNTDOWN_REVIEW_IMPOSSIBLE)
    return NULL;
  if (review->marks[index] == COUNTDOWN_MARK_LOST)
    return g_strdup_printf (_ ("%u out of reach"),
                            (guint) countdown_working_get_value (&review->finish).numerator);
  return g_strdup (words[review->marks[index]]);
}

static char *
describe_undo (const CountdownWorking *position, guint distance)
{
  guint n_undone = 1;

  for (; n_undone < position->n_steps; n_undone++)
    {
      CountdownWorking earlier = countdown_working_rewind (position, position->n_steps - n_undone);
      CountdownAppraisal finish;

      if (find_finish (&earlier, distance, &finish))
        break;
    }
  return n_undone == 1
             ? g_strdup (_ ("Undo that step"))
             : g_strdup_printf (ngettext ("Undo %u step", "Undo %u steps", n_undone), n_undone);
}

/* A hint on how to go on from @position to the best value of its board. */
char *
countdown_hint (const CountdownStudy *study,
                const CountdownWorking *position,
                CountdownHintGrade grade)
{
  g_auto (CountdownAdvice) advice = { 0 };
  g_autofree char *text = NULL;
  CountdownAppraisal finish;

  if (!study->solvable)
    return g_strdup_printf (_ ("These cards cannot make %u"), position->board.target);
  if (!find_finish (position, countdown_working_get_distance (&study->shortest), &finish))
    return describe_undo (position, countdown_working_get_distance (&study->shortest));

  advice = countdown_advise (&finish.easiest, position->n_steps);
  if (finish.easiest.n_steps == position->n_steps)
    return g_steal_pointer (&advice.sentence);
  if (grade == COUNTDOWN_HINT_TECHNIQUE)
    return g_strdup_printf (_ ("Try this: %s"), countdown_technique_get_name (
                                                    countdown_technique_of (&finish.easiest)));

  text = grade == COUNTDOWN_HINT_AIM
             ? countdown_number_to_string (advice.aim)
             : countdown_step_to_string (&finish.easiest.steps[position->n_steps]);
  if (grade == COUNTDOWN_HINT_STEP)
    return g_strdup_printf (_ ("Next: %s"), text);
  return g_strdup_printf (finish.easiest.n_steps == position->n_steps + 1 ? _ ("One step makes %s")
                                                                          : _ ("Aim for %s"),
                          text);
}
