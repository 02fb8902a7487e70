/* SPDX-License-Identifier: MIT */

/* Names a solution's technique from its shape. */

#include "config.h"

#include "core/coach/countdown-technique.h"

#include <glib/gi18n.h>

#include "core/coach/countdown-plan.h"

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
    "100 75 50 25 8 7 302", "100 50 25 6 3 2 834" },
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

CountdownTechnique
countdown_technique_of (const CountdownWorking *working)
{
  CountdownTree tree;
  CountdownPlan plan;

  countdown_tree_init (&tree, working, 0);
  plan = countdown_plan_for (&tree, tree.core);
  return countdown_plan_get_technique (&plan, &tree);
}
