/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "game/match/countdown-scorecard.h"

#include "core/rules/countdown-score.h"

/* A failed proof counts as no declaration. */
static guint64
get_distance (const CountdownScorecard *scorecard, guint index)
{
  const CountdownScorecardRow *row = &scorecard->rows[index];

  if (!row->plays || row->declared == 0 || row->proof == COUNTDOWN_PROOF_FAILED)
    return COUNTDOWN_NO_ANSWER;
  return MAX (row->declared, scorecard->board.target) -
         MIN (row->declared, scorecard->board.target);
}

/* What the declaration at @index scores, if it stands. */
static guint
get_stake (const CountdownScorecard *scorecard, guint index)
{
  guint64 closest = COUNTDOWN_NO_ANSWER;

  for (guint i = 0; i < COUNTDOWN_MAX_CONTESTANTS; i++)
    closest = MIN (closest, get_distance (scorecard, i));
  return countdown_score_against (scorecard->board.rules, get_distance (scorecard, index), closest);
}

/* Returns who has to prove a declaration next, or COUNTDOWN_NOBODY when the round is settled. */
guint
countdown_scorecard_find_prover (const CountdownScorecard *scorecard)
{
  for (guint i = 0; i < COUNTDOWN_MAX_CONTESTANTS; i++)
    if (scorecard->rows[i].proof == COUNTDOWN_PROOF_PENDING && get_stake (scorecard, i) > 0)
      return i;
  return COUNTDOWN_NOBODY;
}

guint
countdown_scorecard_get_points (const CountdownScorecard *scorecard, guint index)
{
  return countdown_scorecard_find_prover (scorecard) == COUNTDOWN_NOBODY
             ? get_stake (scorecard, index)
             : 0;
}
