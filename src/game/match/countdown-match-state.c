/* SPDX-License-Identifier: MIT */

/* The rules of a match: which event may happen when, and what it changes. Events record outcomes,
 * so nothing here deals, solves or reads a clock. */

#include "config.h"

#include "game/match/countdown-match-state.h"

#include "core/text/countdown-link.h"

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
  g_free (state);
}

/* This round's. */
CountdownScorecard *
countdown_match_state_get_scorecard (const CountdownMatchState *state)
{
  return &g_array_index (state->scorecards, CountdownScorecard, state->scorecards->len - 1);
}

guint
countdown_match_state_get_total (const CountdownMatchState *state, guint index)
{
  guint total = 0;

  /* The computers have declared from the start, but it is a secret until the round is scored. */
  for (guint i = 0; i + (state->phase < COUNTDOWN_MATCH_SCORED) < state->scorecards->len; i++)
    total += countdown_scorecard_get_points (
        &g_array_index (state->scorecards, CountdownScorecard, i), index);
  return total;
}

gboolean
countdown_match_state_is_leader (const CountdownMatchState *state, guint index)
{
  guint total = countdown_match_state_get_total (state, index);

  for (guint i = 0; i < state->plan.n_contestants; i++)
    if (countdown_match_state_get_total (state, i) > total)
      return FALSE;
  return TRUE;
}

guint
countdown_match_state_count_leaders (const CountdownMatchState *state)
{
  guint count = 0;

  for (guint i = 0; i < state->plan.n_contestants; i++)
    count += countdown_match_state_is_leader (state, i);
  return count;
}

/* Whether the round just scored was the last. A tie for the lead calls for another. */
gboolean
countdown_match_state_is_decided (const CountdownMatchState *state)
{
  return state->phase >= COUNTDOWN_MATCH_SCORED && state->scorecards->len >= state->plan.n_rounds &&
         countdown_match_state_count_leaders (state) == 1;
}

/* Whether a board has been dealt, and the match is not over. */
gboolean
countdown_match_state_is_under_way (const CountdownMatchState *state)
{
  return state->phase != COUNTDOWN_MATCH_OVER &&
         (state->phase != COUNTDOWN_MATCH_CHOOSING || state->scorecards->len > 1);
}

static gboolean
is_human (const CountdownMatchState *state, guint index)
{
  return state->plan.contestants[index].computer == COUNTDOWN_OPPONENT_NONE;
}

static gboolean
has_human_playing (const CountdownMatchState *state)
{
  for (guint i = 0; i < state->plan.n_contestants; i++)
    if (countdown_match_state_get_scorecard (state)->rows[i].plays && is_human (state, i))
      return TRUE;
  return FALSE;
}

gboolean
countdown_match_state_can_correct (const CountdownMatchState *state)
{
  return state->plan.on_paper && state->phase >= COUNTDOWN_MATCH_PROVING &&
         has_human_playing (state);
}

static gboolean
is_at (const CountdownMatchState *state, guint round, CountdownMatchPhase phase)
{
  return round > 0 && round == state->scorecards->len && state->phase == phase;
}

static void
begin_round (CountdownMatchState *state)
{
  CountdownScorecard scorecard = { 0 };

  for (guint i = 0; i < state->plan.n_contestants; i++)
    scorecard.rows[i].plays = state->scorecards->len < state->plan.n_rounds ||
                              countdown_match_state_is_leader (state, i);
  g_array_append_val (state->scorecards, scorecard);
  g_ptr_array_set_size (state->moves, 0);
  state->elapsed = 0;
  state->phase = COUNTDOWN_MATCH_CHOOSING;
}

static guint
find_prover (const CountdownMatchState *state)
{
  return countdown_scorecard_find_prover (countdown_match_state_get_scorecard (state));
}

static void
call_next_prover (CountdownMatchState *state)
{
  state->phase = find_prover (state) != COUNTDOWN_NOBODY ? COUNTDOWN_MATCH_PROVING
                                                         : COUNTDOWN_MATCH_SCORED;
}

static void
set_declared (CountdownMatchState *state, guint index, guint64 value, CountdownProof proof)
{
  CountdownScorecardRow *row = &countdown_match_state_get_scorecard (state)->rows[index];

  row->declared = value;
  row->proof = proof;
}

static gboolean
apply_set_up (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;
  g_autoptr (GVariant) plan = g_variant_get_child_value (arguments, 1);

  if (state->scorecards->len > 0 || !countdown_match_plan_deserialize (&state->plan, plan))
    return FALSE;

  g_variant_get_child (arguments, 0, "u", &state->seed);
  begin_round (state);
  return TRUE;
}

static gboolean
apply_television (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;

  if (!is_at (state, 1, COUNTDOWN_MATCH_CHOOSING) || state->plan.on_paper)
    return FALSE;

  state->plan.television = TRUE;
  return TRUE;
}

static gboolean
apply_deal (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;
  g_autoptr (GVariant) declared = NULL;
  CountdownSetup setup;
  const char *link;
  const char *keys;
  const guint64 *values;
  gsize n_values;
  guint round;

  g_variant_get (arguments, "(u&s@at&s)", &round, &link, &declared, &keys);
  values = g_variant_get_fixed_array (declared, &n_values, sizeof *values);
  if (!is_at (state, round, COUNTDOWN_MATCH_CHOOSING) || n_values != state->plan.n_contestants ||
      !countdown_link_parse (link, &setup, NULL))
    return FALSE;

  countdown_match_state_get_scorecard (state)->board = setup.board;
  countdown_working_init (&state->answer, &setup.board);
  state->has_answer = countdown_working_play_keys (&state->answer, keys);
  for (guint i = 0; i < n_values; i++)
    if (!is_human (state, i))
      set_declared (state, i, values[i], COUNTDOWN_PROOF_HELD);
  state->phase = has_human_playing (state) ? COUNTDOWN_MATCH_PLAYING : COUNTDOWN_MATCH_SCORED;
  return TRUE;
}

static gboolean
apply_move (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;
  const char *line;

  if (state->phase != COUNTDOWN_MATCH_PLAYING)
    return FALSE;

  g_variant_get (arguments, "(&s)", &line);
  g_ptr_array_add (state->moves, g_strdup (line));
  return TRUE;
}

static gboolean
apply_clock (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;
  gint64 time;

  g_variant_get (arguments, "(x)", &time);
  if (state->phase != COUNTDOWN_MATCH_PLAYING || time < state->elapsed ||
      (!state->plan.television && time > state->plan.seconds * G_TIME_SPAN_SECOND))
    return FALSE;

  state->elapsed = time;
  return TRUE;
}

static gboolean
apply_finish (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;
  guint64 value;
  guint round;

  g_variant_get (arguments, "(ut)", &round, &value);
  if (!is_at (state, round, COUNTDOWN_MATCH_PLAYING))
    return FALSE;

  if (!state->plan.on_paper)
    set_declared (state, 0, value, COUNTDOWN_PROOF_HELD);
  state->phase = state->plan.on_paper ? COUNTDOWN_MATCH_DECLARING : COUNTDOWN_MATCH_SCORED;
  return TRUE;
}

static gboolean
apply_unproved (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;

  if (!state->plan.television || !apply_finish (state, arguments))
    return FALSE;

  countdown_match_state_get_scorecard (state)->rows[0].proof = COUNTDOWN_PROOF_FAILED;
  return TRUE;
}

static gboolean
apply_declare (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;
  g_autoptr (GVariant) declared = NULL;
  const guint32 *values;
  gsize n_values;
  guint round;

  g_variant_get (arguments, "(u@au)", &round, &declared);
  values = g_variant_get_fixed_array (declared, &n_values, sizeof *values);
  if (!is_at (state, round, COUNTDOWN_MATCH_DECLARING) ||
      n_values != countdown_match_plan_count_humans (&state->plan))
    return FALSE;

  for (guint i = 0; i < n_values; i++)
    set_declared (state, i, values[i], COUNTDOWN_PROOF_PENDING);
  call_next_prover (state);
  return TRUE;
}

static gboolean
apply_judge (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;
  gboolean holds;
  guint prover;
  guint round;

  g_variant_get (arguments, "(uub)", &round, &prover, &holds);
  if (!is_at (state, round, COUNTDOWN_MATCH_PROVING) || prover != find_prover (state))
    return FALSE;

  countdown_match_state_get_scorecard (state)->rows[prover].proof = holds ? COUNTDOWN_PROOF_HELD
                                                                          : COUNTDOWN_PROOF_FAILED;
  call_next_prover (state);
  return TRUE;
}

static gboolean
apply_correct (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;
  guint round;

  g_variant_get (arguments, "(u)", &round);
  if (round != state->scorecards->len || !countdown_match_state_can_correct (state))
    return FALSE;

  state->phase = COUNTDOWN_MATCH_DECLARING;
  return TRUE;
}

static gboolean
apply_continue (gpointer data, GVariant *arguments)
{
  CountdownMatchState *state = data;

  if (state->phase != COUNTDOWN_MATCH_SCORED)
    return FALSE;

  if (countdown_match_state_is_decided (state))
    state->phase = COUNTDOWN_MATCH_OVER;
  else
    begin_round (state);
  return TRUE;
}

/* Rounds count from 1, and contestants from 0. */
static const CountdownEventType events[] = {
  /* The seed and the plan. */
  { "set-up", "(u" COUNTDOWN_MATCH_PLAN_SIGNATURE ")", apply_set_up },
  { "television", "()", apply_television },
  /* The round, its board as a link, what each computer declares, and the keys of the answer. */
  { "deal", "(usats)", apply_deal },
  /* A line that the round logged. */
  { "move", "(s)", apply_move },
  /* The microseconds that have gone by. */
  { "clock", "(x)", apply_clock },
  /* The round, and the closest value made on its workbench, or 0. */
  { "finish", "(ut)", apply_finish },
  /* In place of that, the round and a claim whose proof failed. */
  { "unproved", "(ut)", apply_unproved },
  /* The round, and what each human declares. */
  { "declare", "(uau)", apply_declare },
  /* The round, the prover, and whether the proof holds. */
  { "judge", "(uub)", apply_judge },
  /* The round whose declarations are heard again. */
  { "correct", "(u)", apply_correct },
  { "continue", "()", apply_continue },
  { NULL },
};

CountdownEventLog *
countdown_match_state_open_log (CountdownMatchState *state, CountdownStore *store)
{
  return countdown_event_log_new (events, state, store, "match");
}
