/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

#include "core/coach/countdown-coach.h"
#include "core/rules/countdown-working.h"
#include "core/text/countdown-link.h"
#include "game/round/countdown-clock.h"
#include "game/round/countdown-origin.h"
#include "game/round/countdown-scheduler.h"
#include "game/round/countdown-workbench.h"

G_BEGIN_DECLS

#define COUNTDOWN_REVEAL_LENGTH (3 * G_TIME_SPAN_SECOND)

typedef enum
{
  COUNTDOWN_ROUND_DEALT,
  COUNTDOWN_ROUND_REVEALING,
  COUNTDOWN_ROUND_WAITING, /* For the player to start the clock. */
  COUNTDOWN_ROUND_PLAYING,
  COUNTDOWN_ROUND_PAUSED,
  COUNTDOWN_ROUND_FINISHED,
} CountdownRoundState;

typedef enum
{
  COUNTDOWN_ROUND_REVEAL = 1 << 0,
  COUNTDOWN_ROUND_HOLD_CLOCK = 1 << 1,
} CountdownRoundFlags;

typedef struct
{
  const CountdownWorking *working; /* NULL if nothing was declared. */
  guint64 distance;
  guint points;
} CountdownDeclaration;

typedef struct
{
  CountdownDeclaration player;
  CountdownDeclaration opponent;
  CountdownDeclaration best; /* What the board allowed. */
  gboolean timed_out;
  gboolean hinted;
  CountdownReview review;
} CountdownResult;

#define COUNTDOWN_TYPE_ROUND (countdown_round_get_type ())
G_DECLARE_FINAL_TYPE (CountdownRound, countdown_round, COUNTDOWN, ROUND, GObject)

CountdownRound *countdown_round_new (const CountdownSetup *setup,
                                     const CountdownOrigin *origin,
                                     CountdownScheduler *scheduler);
void countdown_round_begin (CountdownRound *self, CountdownRoundFlags flags);
gboolean countdown_round_skip_reveal (CountdownRound *self);
void countdown_round_pause (CountdownRound *self);
void countdown_round_resume (CountdownRound *self);
void countdown_round_declare (CountdownRound *self);
CountdownRoundState countdown_round_get_state (CountdownRound *self);
const CountdownSetup *countdown_round_get_setup (CountdownRound *self);
CountdownWorkbench *countdown_round_get_workbench (CountdownRound *self);
CountdownClock *countdown_round_get_clock (CountdownRound *self);
CountdownClock *countdown_round_get_reveal (CountdownRound *self);
const CountdownResult *countdown_round_get_result (CountdownRound *self);
char *countdown_round_hint (CountdownRound *self);
const CountdownOrigin *countdown_round_get_origin (CountdownRound *self);
void countdown_round_abandon (CountdownRound *self);

G_END_DECLS
