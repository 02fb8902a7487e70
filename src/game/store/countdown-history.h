/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-glicko.h"
#include "core/coach/countdown-technique.h"
#include "core/deal/countdown-daily.h"
#include "core/rules/countdown-rules.h"
#include "core/rules/countdown-working.h"
#include "game/store/countdown-database.h"
#include "game/store/countdown-figures.h"
#include "game/store/countdown-record.h"

G_BEGIN_DECLS

CountdownGlicko countdown_history_get_rating (CountdownDatabase *database,
                                              const CountdownRules *rules);
void countdown_history_add (CountdownDatabase *database, const CountdownRecord *record);
void countdown_history_clear (CountdownDatabase *database);
gboolean
countdown_history_get_round (CountdownDatabase *database, gint64 id, CountdownRecord *past);
GArray *countdown_history_list (CountdownDatabase *database);
GArray *countdown_history_list_due (CountdownDatabase *database,
                                    const CountdownRules *rules,
                                    CountdownTechnique technique,
                                    CountdownDay today);
GArray *countdown_history_list_ratings (CountdownDatabase *database, const CountdownRules *rules);
CountdownTallies countdown_history_get_tallies (CountdownDatabase *database,
                                                const CountdownRules *rules);
guint countdown_history_get_daily (CountdownDatabase *database,
                                   CountdownDay day,
                                   CountdownDailyResult outcomes[COUNTDOWN_N_DAILY_BOARDS]);
guint countdown_history_get_streak (CountdownDatabase *database, CountdownDay today);
char *countdown_history_to_csv (CountdownDatabase *database);
gboolean countdown_history_is_empty (CountdownDatabase *database);

G_END_DECLS
