/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/events/countdown-event-log.h"
#include "game/match/countdown-match-plan.h"
#include "game/match/countdown-scorecard.h"

G_BEGIN_DECLS

typedef enum
{
  COUNTDOWN_MATCH_CHOOSING,
  COUNTDOWN_MATCH_PLAYING,
  COUNTDOWN_MATCH_DECLARING,
  COUNTDOWN_MATCH_PROVING,
  COUNTDOWN_MATCH_SCORED,
  COUNTDOWN_MATCH_OVER,
} CountdownMatchPhase;

/* What follows from the events of a match. */
typedef struct
{
  CountdownMatchPlan plan;
  guint32 seed;
  CountdownMatchPhase phase;
  GArray *scorecards;      /* The last is this round's. None until the match is set up. */
  CountdownWorking answer; /* The easiest way to come closest on this round's board. */
  gboolean has_answer;
  GPtrArray *moves; /* The lines that this round has logged. */
  gint64 elapsed;   /* In this round's play. */
} CountdownMatchState;

CountdownMatchState *countdown_match_state_new (void);
void countdown_match_state_free (CountdownMatchState *state);
CountdownEventLog *countdown_match_state_open_log (CountdownMatchState *state,
                                                   CountdownStore *store);
CountdownScorecard *countdown_match_state_get_scorecard (const CountdownMatchState *state);
guint countdown_match_state_get_total (const CountdownMatchState *state, guint index);
gboolean countdown_match_state_is_leader (const CountdownMatchState *state, guint index);
guint countdown_match_state_count_leaders (const CountdownMatchState *state);
gboolean countdown_match_state_is_decided (const CountdownMatchState *state);
gboolean countdown_match_state_can_correct (const CountdownMatchState *state);
gboolean countdown_match_state_is_under_way (const CountdownMatchState *state);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CountdownMatchState, countdown_match_state_free)

G_END_DECLS
