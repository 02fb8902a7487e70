/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "core/rules/countdown-working.h"
#include "core/solver/countdown-search.h"

G_BEGIN_DECLS

typedef enum
{
  COUNTDOWN_OPPONENT_NONE,
  COUNTDOWN_OPPONENT_NOVICE,
  COUNTDOWN_OPPONENT_CONTENDER,
  COUNTDOWN_OPPONENT_CHAMPION,
  COUNTDOWN_N_OPPONENTS,
} CountdownOpponent;

const char *countdown_opponent_get_id (CountdownOpponent opponent);
const char *countdown_opponent_get_name (CountdownOpponent opponent);
gboolean countdown_opponent_parse (const char *id, CountdownOpponent *opponent, GError **error);
gboolean countdown_opponent_play (CountdownOpponent opponent,
                                  CountdownSearch *search,
                                  guint32 seed,
                                  CountdownWorking *working);

G_END_DECLS
