/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/coach/countdown-study.h"

#include "core/solver/countdown-solver.h"

/* Finds the easiest way on from where @search starts to a value @distance from the target. */
gboolean
countdown_find_finish (CountdownSearch *search, guint distance, CountdownAppraisal *finish)
{
  guint target = search->start.board.target;
  gboolean found = countdown_appraise (search, target + distance, finish);
  CountdownAppraisal below;

  if (distance > 0 && distance < target && countdown_appraise (search, target - distance, &below) &&
      (!found || below.difficulty <= finish->difficulty))
    {
      *finish = below;
      return TRUE;
    }
  return found;
}

/* Of two values that are equally close, the one that is easier to find is called the best. @search
 * must start from the deal. */
CountdownStudy
countdown_study (CountdownSearch *search)
{
  CountdownStudy study = { 0 };

  study.solvable = countdown_solve_closest (search, &study.shortest) &&
                   countdown_find_finish (search, countdown_working_get_distance (&study.shortest),
                                          &study.appraisal);
  if (study.solvable &&
      !countdown_number_equal (countdown_working_get_value (&study.shortest),
                               countdown_working_get_value (&study.appraisal.easiest)))
    countdown_solve_value (search, countdown_working_get_value (&study.appraisal.easiest).numerator,
                           &study.shortest);
  return study;
}
