/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "core/coach/countdown-opponent.h"
#include "game/round/countdown-round.h"

G_BEGIN_DECLS

typedef struct
{
  guint won;
  guint drawn;
  guint lost;
} CountdownRecord;

/* The running totals, as read from their GSettings. */
typedef struct
{
  guint rounds;
  guint points;
  guint points_on_offer;
  guint exact;
  guint streak;
  guint longest_streak;
  CountdownRecord records[COUNTDOWN_N_OPPONENTS];
} CountdownStatistics;

CountdownStatistics countdown_statistics_load (GSettings *store);
void countdown_statistics_record (GSettings *store,
                                  CountdownOpponent opponent,
                                  const CountdownResult *result);
void countdown_statistics_reset (GSettings *store);
guint countdown_statistics_percent (guint part, guint whole);
void countdown_statistics_record_arena_win (GSettings *store, const char *champion);

G_END_DECLS
