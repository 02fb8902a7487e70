/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-glicko.h"
#include "core/coach/countdown-technique.h"
#include "core/deal/countdown-daily.h"
#include "core/rules/countdown-rules.h"
#include "core/rules/countdown-working.h"
#include "game/round/countdown-origin.h"
#include "game/round/countdown-round.h"
#include "game/store/countdown-database.h"

G_BEGIN_DECLS

/* A finished round, as much of it as a review needs. */
typedef struct
{
  gint64 finished; /* Unix time. */
  CountdownMode mode;
  CountdownWorking played;
  gboolean declared;
  guint points;
  gboolean hinted;
} CountdownPastRound;

typedef enum
{
  COUNTDOWN_OUTCOME_UNPLAYED,
  COUNTDOWN_OUTCOME_MISSED,
  COUNTDOWN_OUTCOME_HINTED,
  COUNTDOWN_OUTCOME_SOLVED,
} CountdownOutcome;

typedef struct
{
  guint solved;
  guint played;
} CountdownTally;

typedef struct
{
  CountdownTally by_technique[COUNTDOWN_N_TECHNIQUES];
  CountdownTally by_large[COUNTDOWN_N_LARGE_TILES + 1];
} CountdownTallies;

CountdownGlicko countdown_history_get_rating (CountdownDatabase *database,
                                              const CountdownRules *rules);
void countdown_history_add (CountdownDatabase *database, CountdownRound *round, GDateTime *now);
void countdown_history_clear (CountdownDatabase *database);
gboolean
countdown_history_get_round (CountdownDatabase *database, gint64 id, CountdownPastRound *past);
GArray *countdown_history_list (CountdownDatabase *database);
GArray *countdown_history_list_due (CountdownDatabase *database,
                                    const CountdownRules *rules,
                                    CountdownTechnique technique,
                                    CountdownDay today);
GArray *countdown_history_list_ratings (CountdownDatabase *database, const CountdownRules *rules);
CountdownTallies countdown_history_get_tallies (CountdownDatabase *database,
                                                const CountdownRules *rules);
CountdownTechnique countdown_tallies_find_weakest (const CountdownTallies *tallies);
guint countdown_history_get_daily (CountdownDatabase *database,
                                   CountdownDay day,
                                   CountdownOutcome outcomes[COUNTDOWN_N_DAILY_BOARDS]);
guint countdown_history_get_streak (CountdownDatabase *database, CountdownDay today);
char *countdown_history_to_csv (CountdownDatabase *database);
gboolean countdown_history_is_empty (CountdownDatabase *database);

G_END_DECLS
