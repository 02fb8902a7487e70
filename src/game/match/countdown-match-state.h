/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/match/countdown-match-plan.h"
#include "game/match/countdown-scorecard.h"

G_BEGIN_DECLS

typedef enum
{
  COUNTDOWN_MATCH_CHOOSING,
  COUNTDOWN_MATCH_PLAYING,
  COUNTDOWN_MATCH_DECLARING,
  COUNTDOWN_MATCH_PROVING,
  COUNTDOWN_MATCH_UNVEILING, /* What was handed in, once it can give no proof away. */
  COUNTDOWN_MATCH_SCORED,
  COUNTDOWN_MATCH_OVER,
} CountdownMatchPhase;

/* What follows from the events of a match. */
typedef struct
{
  CountdownMatchPlan plan;
  guint32 seed;
  char *series; /* What a match shares with its rematches. */
  guint number; /* In the series, from 0. */
  gint64 start; /* In Unix time. */
  CountdownMatchPhase phase;
  GArray *scorecards;      /* The last is this round's. None until the match is set up. */
  CountdownWorking answer; /* The easiest way to come closest on this round's board. */
  gboolean has_answer;
  GPtrArray *moves;  /* The lines that this round has logged. */
  gint64 elapsed;    /* In this round's play. */
  guint last_judged; /* In this round, or COUNTDOWN_NOBODY. */
  gboolean sealed;   /* Something has been handed in that is still a secret. */
  gboolean opening;  /* A match for one goes on paper after this round, so that others can join. */

  /* Who comes or goes after the end is in the plan, for a rematch, but changes no result. */
  gboolean left_early[COUNTDOWN_MAX_CONTESTANTS];
} CountdownMatchState;

CountdownMatchState *countdown_match_state_new (void);
void countdown_match_state_free (CountdownMatchState *state);
CountdownScorecard *countdown_match_state_get_round (const CountdownMatchState *state, guint index);
guint countdown_match_state_count_scored (const CountdownMatchState *state);
guint countdown_match_state_add_up (const CountdownMatchState *state, guint index, guint n_rounds);
guint countdown_match_state_rank (const CountdownMatchState *state,
                                  guint n_rounds,
                                  guint order[COUNTDOWN_MAX_CONTESTANTS]);
guint countdown_match_state_get_place (const CountdownMatchState *state, guint index);
gboolean countdown_match_state_has_human_playing (const CountdownMatchState *state);
gboolean countdown_match_state_is_heard (const CountdownMatchState *state, guint index);
gboolean countdown_match_state_hears_anyone (const CountdownMatchState *state);
void countdown_match_state_settle (CountdownMatchState *state);
CountdownScorecard *countdown_match_state_get_scorecard (const CountdownMatchState *state);
guint countdown_match_state_get_total (const CountdownMatchState *state, guint index);
gboolean countdown_match_state_is_leader (const CountdownMatchState *state, guint index);
gboolean countdown_match_state_is_decided (const CountdownMatchState *state);
gboolean countdown_match_state_can_correct (const CountdownMatchState *state);
gboolean countdown_match_state_is_under_way (const CountdownMatchState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CountdownMatchState, countdown_match_state_free)

G_END_DECLS
