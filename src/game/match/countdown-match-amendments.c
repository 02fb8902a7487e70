/* SPDX-License-Identifier: MIT */

/* The events that may come at any point of a match: corrections, and changes of players. */

#include "config.h"

#include "game/match/countdown-match-amendments.h"

#include "game/match/countdown-match-state.h"

gboolean
countdown_match_apply_amend (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;
  CountdownScorecardRow *row;
  gboolean failed;
  guint64 value;
  guint round;
  guint index;

  g_variant_get (arguments, "(uutb)", &round, &index, &value, &failed);
  if (round == 0 || round > state->scorecards->len - (state->phase < COUNTDOWN_MATCH_DECLARING) ||
      round > state->scorecards->len || !countdown_match_plan_is_human (&state->plan, index))
    return FALSE;

  row = &countdown_match_state_get_round (state, round - 1)->rows[index];
  if (!row->plays && round > state->plan.n_rounds)
    return FALSE;

  if (row->declared != value || (!row->plays && value != 0))
    *row = (CountdownScorecardRow){ .plays = TRUE, .declared = value };
  if (failed && value != 0)
    row->proof = COUNTDOWN_PROOF_FAILED;
  else if (row->proof == COUNTDOWN_PROOF_FAILED)
    *row = (CountdownScorecardRow){ TRUE, value, COUNTDOWN_PROOF_HELD };
  countdown_match_state_settle (state);
  return TRUE;
}

/* The workbench has room for only one. */
static gboolean
can_play (const CountdownMatchState *state, guint index)
{
  return state->plan.on_paper || index == 0 || !countdown_match_plan_is_human (&state->plan, index);
}

/* An arrival plays this round if it is still to be declared. A leaver keeps what has been judged.
 */
static void
set_present (CountdownMatchState *state, guint index, gboolean present)
{
  CountdownScorecardRow *row = &countdown_match_state_get_scorecard (state)->rows[index];

  state->plan.contestants[index].has_left = !present;
  if (state->phase != COUNTDOWN_MATCH_OVER)
    state->left_early[index] = !present;
  if (state->phase <= COUNTDOWN_MATCH_DECLARING)
    row->plays = present && state->scorecards->len <= state->plan.n_rounds &&
                 can_play (state, index);
  else if (state->phase == COUNTDOWN_MATCH_PROVING && row->proof == COUNTDOWN_PROOF_PENDING)
    row->plays = present && (row->plays || row->declared != 0);
  countdown_match_state_settle (state);
}

gboolean
countdown_match_apply_join (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;
  const char *name;

  if (!(state->plan.on_paper || state->opening) ||
      !countdown_match_plan_check_room (&state->plan, NULL))
    return FALSE;

  g_variant_get (arguments, "(&s)", &name);
  countdown_match_plan_add (&state->plan, name, COUNTDOWN_OPPONENT_NONE);
  set_present (state, state->plan.n_contestants - 1, TRUE);
  return TRUE;
}

gboolean
countdown_match_apply_rename (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;
  const char *name;
  guint index;

  g_variant_get (arguments, "(u&s)", &index, &name);
  if (!countdown_match_plan_is_human (&state->plan, index))
    return FALSE;

  countdown_name_parse (&state->plan.contestants[index].name, name, NULL);
  return TRUE;
}

gboolean
countdown_match_apply_attend (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;
  gboolean present;
  guint index;

  g_variant_get (arguments, "(ub)", &index, &present);
  if (index >= state->plan.n_contestants || state->plan.contestants[index].has_left != present ||
      (countdown_match_plan_is_human (&state->plan, index) &&
       countdown_match_plan_count_humans (&state->plan) == (present ? COUNTDOWN_MAX_HUMANS : 1)))
    return FALSE;

  set_present (state, index, present);
  return TRUE;
}
