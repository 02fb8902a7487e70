/* SPDX-License-Identifier: MIT */

/* A typed sum is read on the tiles that are left. If it needs used ones, it is read on the deal. */

#include "config.h"

#include "game/round/countdown-line.h"

static void
read_whole (CountdownLine *line,
            const CountdownWorking *position,
            const CountdownWorking *deal,
            const char *text)
{
  g_autoptr (GError) here = NULL;
  g_autoptr (GError) afresh = NULL;

  line->whole = *position;
  if (countdown_sum_play (&line->whole, text, &here))
    return;
  line->whole = *deal;
  line->whole_afresh = TRUE;
  if (!countdown_sum_play (&line->whole, text, &afresh))
    line->refusal = g_strdup (line->draft_afresh ? afresh->message : here->message);
}

/* Whether @draft makes sense for longer than @other, which has a fault. */
static gboolean
gets_further (const CountdownDraft *draft, const CountdownDraft *other)
{
  return draft->fault == NULL || draft->fault_start > other->fault_start;
}

/* A @text that opens with an operator goes on from the answer of @position. */
CountdownLine
countdown_line_read (const CountdownWorking *position, const char *text)
{
  CountdownLine line = { .draft = countdown_sum_draft (position, text), .start = *position };
  CountdownWorking deal = countdown_working_rewind (position, 0);

  deal.answer = COUNTDOWN_NO_SLOT;
  if (line.draft.fault != NULL && position->n_steps > 0)
    {
      CountdownDraft afresh = countdown_sum_draft (&deal, text);

      line.draft_afresh = gets_further (&afresh, &line.draft);
      countdown_draft_clear (line.draft_afresh ? &line.draft : &afresh);
      if (line.draft_afresh)
        {
          line.draft = afresh;
          line.start = deal;
        }
    }
  read_whole (&line, position, &deal, text);
  return line;
}

void
countdown_line_clear (CountdownLine *line)
{
  countdown_draft_clear (&line->draft);
  g_free (line->refusal);
  *line = (CountdownLine){ 0 };
}

/* Whether the sum hits the target, as it stands or with its brackets closed. */
gboolean
countdown_line_wins (const CountdownLine *line)
{
  if (line->refusal == NULL)
    return countdown_working_is_exact (&line->whole);
  return line->draft.fault == NULL && line->draft.has_value &&
         countdown_working_is_exact (&line->draft.working);
}
