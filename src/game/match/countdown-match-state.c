/* SPDX-License-Identifier: MIT */

/* Where a match stands: its totals, its leaders, and whether it is decided. */

#include "config.h"

#include "game/match/countdown-match-state.h"

CountdownMatchState *
countdown_match_state_new (void)
{
  CountdownMatchState *state = g_new0 (CountdownMatchState, 1);

  state->scorecards = g_array_new (FALSE, FALSE, sizeof (CountdownScorecard));
  state->moves = g_ptr_array_new_with_free_func (g_free);
  return state;
}

void
countdown_match_state_free (CountdownMatchState *state)
{
  g_array_unref (state->scorecards);
  g_ptr_array_unref (state->moves);
  g_free (state->series);
  g_free (state);
}

CountdownScorecard *
countdown_match_state_get_round (const CountdownMatchState *state, guint index)
{
  return &g_array_index (state->scorecards, CountdownScorecard, index);
}

/* This round's. */
CountdownScorecard *
countdown_match_state_get_scorecard (const CountdownMatchState *state)
{
  return countdown_match_state_get_round (state, state->scorecards->len - 1);
}

/* The computers have declared from the start, but it is a secret until the round is scored. */
guint
countdown_match_state_count_scored (const CountdownMatchState *state)
{
  return state->scorecards->len - (state->phase < COUNTDOWN_MATCH_SCORED);
}

/* The points of a contestant after @n_rounds. */
guint
countdown_match_state_add_up (const CountdownMatchState *state, guint index, guint n_rounds)
{
  guint total = 0;

  for (guint i = 0; i < n_rounds; i++)
    total += countdown_scorecard_get_points (countdown_match_state_get_round (state, i), index);
  return total;
}

guint
countdown_match_state_get_total (const CountdownMatchState *state, guint index)
{
  return countdown_match_state_add_up (state, index, countdown_match_state_count_scored (state));
}

/* Orders the contestants by their points, and among equals puts last any who has left. */
static guint
get_merit (const CountdownMatchState *state, guint index, guint n_rounds)
{
  return 2 * countdown_match_state_add_up (state, index, n_rounds) + !state->left_early[index];
}

static gboolean
takes_part (const CountdownMatchState *state, guint index)
{
  for (guint i = 0; i < state->scorecards->len; i++)
    if (countdown_match_state_get_round (state, i)->rows[index].plays)
      return TRUE;
  return !state->left_early[index];
}

static int
compare_merits (gconstpointer a, gconstpointer b, gpointer data)
{
  const guint *merits = data;

  return (int) merits[*(const guint *) b] - (int) merits[*(const guint *) a];
}

/* Lists those who take part as they stood after @n_rounds, best first. Returns how many. */
guint
countdown_match_state_rank (const CountdownMatchState *state,
                            guint n_rounds,
                            guint order[COUNTDOWN_MAX_CONTESTANTS])
{
  guint merits[COUNTDOWN_MAX_CONTESTANTS];
  guint count = 0;

  for (guint i = 0; i < state->plan.n_contestants; i++)
    if (takes_part (state, i))
      {
        merits[i] = get_merit (state, i, n_rounds);
        order[count++] = i;
      }
  g_qsort_with_data (order, (int) count, sizeof *order, compare_merits, merits);
  return count;
}

static guint
get_place_after (const CountdownMatchState *state, guint index, guint n_rounds)
{
  guint merit = get_merit (state, index, n_rounds);
  guint place = 1;

  for (guint i = 0; i < state->plan.n_contestants; i++)
    place += get_merit (state, i, n_rounds) > merit;
  return place;
}

/* From 1. Equals share a place. */
guint
countdown_match_state_get_place (const CountdownMatchState *state, guint index)
{
  return get_place_after (state, index, countdown_match_state_count_scored (state));
}

gboolean
countdown_match_state_is_leader (const CountdownMatchState *state, guint index)
{
  return countdown_match_state_get_place (state, index) == 1;
}

/* Counts the leaders who are still there. */
static guint
count_leaders (const CountdownMatchState *state)
{
  guint count = 0;

  for (guint i = 0; i < state->plan.n_contestants; i++)
    count += !state->left_early[i] && countdown_match_state_is_leader (state, i);
  return count;
}

/* Whether the round just scored was the last. A tie for the lead calls for another. */
gboolean
countdown_match_state_is_decided (const CountdownMatchState *state)
{
  return state->phase >= COUNTDOWN_MATCH_SCORED && state->scorecards->len >= state->plan.n_rounds &&
         count_leaders (state) <= 1;
}

/* Whether the match is not over, and has a board or a series to lose. */
gboolean
countdown_match_state_is_under_way (const CountdownMatchState *state)
{
  return state->series != NULL && state->phase != COUNTDOWN_MATCH_OVER &&
         (state->phase != COUNTDOWN_MATCH_CHOOSING || state->scorecards->len > 1 ||
          state->number > 0);
}

gboolean
countdown_match_state_has_human_playing (const CountdownMatchState *state)
{
  for (guint i = 0; i < state->plan.n_contestants; i++)
    if (countdown_match_state_get_scorecard (state)->rows[i].plays &&
        countdown_match_plan_is_human (&state->plan, i))
      return TRUE;
  return FALSE;
}

/* Whether the host takes this contestant's declaration. Once unveiled, a phone's can be corrected.
 */
gboolean
countdown_match_state_is_heard (const CountdownMatchState *state, guint index)
{
  const CountdownScorecardRow *row = &countdown_match_state_get_scorecard (state)->rows[index];

  return row->plays && countdown_match_plan_is_human (&state->plan, index) &&
         !(state->sealed && row->handed_in);
}

gboolean
countdown_match_state_hears_anyone (const CountdownMatchState *state)
{
  for (guint i = 0; i < state->plan.n_contestants; i++)
    if (countdown_match_state_is_heard (state, i))
      return TRUE;
  return FALSE;
}

gboolean
countdown_match_state_can_correct (const CountdownMatchState *state)
{
  return state->plan.on_paper && state->phase >= COUNTDOWN_MATCH_PROVING &&
         state->phase != COUNTDOWN_MATCH_UNVEILING &&
         countdown_match_state_has_human_playing (state);
}

/* Whether those who played this sudden death are those who were tied for the lead before it. */
static gboolean
breaks_the_tie (const CountdownMatchState *state, guint round)
{
  const CountdownScorecardRow *rows = countdown_match_state_get_round (state, round)->rows;
  guint n_players = 0;
  guint best = 0;

  for (guint i = 0; i < state->plan.n_contestants; i++)
    best = MAX (best, countdown_match_state_add_up (state, i, round));
  for (guint i = 0; i < state->plan.n_contestants; i++)
    {
      gboolean led = countdown_match_state_add_up (state, i, round) == best;

      if (rows[i].plays ? !led : led && !state->left_early[i])
        return FALSE;
      n_players += rows[i].plays;
    }
  return n_players > 1;
}

static gboolean
has_secret (const CountdownMatchState *state)
{
  const CountdownScorecardRow *rows = countdown_match_state_get_scorecard (state)->rows;

  for (guint i = 0; state->sealed && i < state->plan.n_contestants; i++)
    if (rows[i].plays && rows[i].handed_in && rows[i].declared != 0)
      return TRUE;
  return FALSE;
}

/* Draws the consequences of a verdict, a correction, or a change of players. */
void
countdown_match_state_settle (CountdownMatchState *state)
{
  for (guint i = state->plan.n_rounds; i < state->scorecards->len; i++)
    countdown_match_state_get_round (state, i)->is_void = !breaks_the_tie (state, i);

  if (state->phase < COUNTDOWN_MATCH_SCORED && countdown_match_state_get_scorecard (state)->is_void)
    {
      g_array_set_size (state->scorecards, state->scorecards->len - 1);
      state->has_answer = FALSE;
      state->phase = COUNTDOWN_MATCH_SCORED;
    }
  if (state->phase == COUNTDOWN_MATCH_DECLARING && state->sealed &&
      !countdown_match_state_hears_anyone (state))
    state->phase = COUNTDOWN_MATCH_PROVING;
  if (state->phase == COUNTDOWN_MATCH_PROVING &&
      countdown_scorecard_find_prover (countdown_match_state_get_scorecard (state)) ==
          COUNTDOWN_NOBODY)
    state->phase = has_secret (state) ? COUNTDOWN_MATCH_UNVEILING : COUNTDOWN_MATCH_SCORED;
  if (state->phase == COUNTDOWN_MATCH_OVER && !countdown_match_state_is_decided (state))
    state->phase = COUNTDOWN_MATCH_SCORED;
  if (state->phase >= COUNTDOWN_MATCH_SCORED)
    state->sealed = FALSE;
}
