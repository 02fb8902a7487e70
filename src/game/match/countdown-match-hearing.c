/* SPDX-License-Identifier: MIT */

/* A match's declarations, their proofs and their corrections. */

#include "config.h"

#include "game/match/countdown-match-private.h"

#include "game/match/countdown-match-deal.h"

static void
on_proved (CountdownMatch *self)
{
  countdown_match_judge (self, TRUE);
}

void
countdown_match_update_proof (CountdownMatch *self)
{
  const CountdownScorecard *scorecard = countdown_match_get_last_scorecard (self);
  CountdownBoard board = scorecard->board;

  countdown_match_call_off (&self->checking);
  self->doubted = FALSE;
  if (self->proof != NULL)
    g_signal_handlers_disconnect_by_data (self->proof, self);
  g_clear_object (&self->proof);
  if (self->state->phase != COUNTDOWN_MATCH_PROVING)
    return;

  board.target = scorecard->rows[countdown_scorecard_find_prover (scorecard)].declared;
  self->proof = countdown_workbench_new_for_proof (&board);
  g_signal_connect_object (self->proof, "solved", G_CALLBACK (on_proved), self, G_CONNECT_SWAPPED);
}

/* Takes a phone's closest value while the round is in play, or NULL for nothing. It is a secret, so
 * "changed" is not emitted. */
void
countdown_match_hand_in (CountdownMatch *self, guint index, const CountdownWorking *best)
{
  guint64 value = best != NULL ? (guint64) countdown_working_get_value (best).numerator : 0;
  g_autofree char *keys = countdown_match_get_keys (best);

  if (countdown_event_log_enter (self->log, "hand-in", "(uuts)",
                                 countdown_match_count_rounds (self), index, value, keys))
    countdown_match_save (self);
}

/* Takes a value at the index of each human, with 0 for none. */
void
countdown_match_declare (CountdownMatch *self, const guint *values)
{
  guint32 declared[COUNTDOWN_MAX_CONTESTANTS] = { 0 };
  const CountdownMatchPlan *plan = &self->state->plan;

  for (guint i = 0; i < plan->n_contestants; i++)
    if (countdown_match_plan_is_human (plan, i))
      declared[i] = values[i];
  if (countdown_event_log_enter (self->log, "declare", "(u@au)",
                                 countdown_match_count_rounds (self),
                                 g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, declared,
                                                            plan->n_contestants, sizeof *declared)))
    countdown_match_follow (self);
}

/* Saves one declaration while the others are still being heard. */
void
countdown_match_note (CountdownMatch *self, guint index, guint value)
{
  if (countdown_event_log_enter (self->log, "amend", "(uutb)", countdown_match_count_rounds (self),
                                 index, (guint64) value, FALSE))
    countdown_match_save (self);
}

/* Corrects what a human did in any @round, from 0. */
void
countdown_match_amend (CountdownMatch *self, guint round, guint index, guint value, gboolean failed)
{
  if (countdown_event_log_enter (self->log, "amend", "(uutb)", round + 1, index, (guint64) value,
                                 failed))
    countdown_match_follow (self);
}

/* The host's word on the proof that is due. */
void
countdown_match_judge (CountdownMatch *self, gboolean holds)
{
  guint prover = countdown_scorecard_find_prover (countdown_match_get_last_scorecard (self));
  g_autofree char *keys = countdown_match_get_keys (
      self->proof != NULL ? countdown_workbench_get_working (self->proof) : NULL);

  if (countdown_event_log_enter (self->log, "judge", "(uubs)", countdown_match_count_rounds (self),
                                 prover, holds, keys))
    countdown_match_follow (self);
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) cancelled = NULL;
  gboolean can_be_made = countdown_match_check_finish (result, &cancelled);
  CountdownMatch *self = user_data;

  if (cancelled != NULL)
    return;

  g_clear_object (&self->checking);
  self->doubted = !can_be_made;
  if (can_be_made)
    countdown_match_judge (self, TRUE);
  else
    g_signal_emit_by_name (self, "doubted");
}

/* Accepts a proof that was read aloud. A value that cannot be made has to be accepted twice. */
void
countdown_match_accept (CountdownMatch *self)
{
  if (self->doubted)
    countdown_match_judge (self, TRUE);
  else if (self->proof != NULL && self->checking == NULL)
    {
      self->checking = g_cancellable_new ();
      countdown_match_check_async (&countdown_workbench_get_working (self->proof)->board,
                                   countdown_profile_get_scheduler (self->profile), self->checking,
                                   on_checked, self);
    }
}

/* What was handed in has been shown, so the round is scored. */
void
countdown_match_unveil (CountdownMatch *self)
{
  if (countdown_event_log_enter (self->log, "unveil", "(u)", countdown_match_count_rounds (self)))
    countdown_match_follow (self);
}

/* Goes back to this round's declarations. Its proofs are heard again. */
void
countdown_match_correct (CountdownMatch *self)
{
  if (countdown_event_log_enter (self->log, "correct", "(u)", countdown_match_count_rounds (self)))
    countdown_match_follow (self);
}
