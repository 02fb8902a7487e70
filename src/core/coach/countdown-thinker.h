/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-notation.h"
#include "core/coach/countdown-plan.h"

G_BEGIN_DECLS

/* Has thoughts about a tree, one after another. */
typedef struct
{
  const CountdownTree *tree;
  CountdownNotes *notes;
  CountdownThought *thoughts;
  guint n_thoughts;
  const char *lead; /* A sentence to open the next thought with, or NULL. */
} CountdownThinker;

/* A question that leads to a thought. */
typedef struct
{
  const char *question;
  const char *nudge;
  CountdownNumber answer;
  const char *shown;
  const CountdownNode *other_answer; /* NULL if there is no other. */
  gboolean needs_tiles;
} CountdownPrompt;

void countdown_think (CountdownThinker *self, const char *text, CountdownPrompt prompt);
void countdown_think_make (CountdownThinker *self, const CountdownNode *node);
const char *countdown_note_distance (CountdownNotes *notes, const char *sum, gint64 gap);

CountdownPrompt countdown_prompt_to_make (CountdownThinker *self, const CountdownNode *node);
CountdownPrompt countdown_prompt_to_fill (CountdownThinker *self,
                                          const CountdownNode *step,
                                          const CountdownNode *hidden);
CountdownPrompt countdown_prompt_to_unscale (CountdownThinker *self,
                                             const CountdownNode *result,
                                             CountdownNumber ratio,
                                             const CountdownNode *hidden);
CountdownPrompt countdown_prompt_for_gap (CountdownThinker *self, const CountdownPlan *plan);
CountdownPrompt countdown_prompt_for_product (CountdownThinker *self, gint64 unit, gint64 count);
CountdownPrompt countdown_prompt_for_multiple (CountdownThinker *self, const CountdownPlan *plan);
CountdownPrompt countdown_prompt_for_extra (CountdownThinker *self, const CountdownPlan *plan);

G_END_DECLS
