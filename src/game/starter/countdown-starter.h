/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

#include "game/round/countdown-clock.h"
#include "game/starter/countdown-slate.h"

G_BEGIN_DECLS

#define COUNTDOWN_EXTRA_SECONDS 30

typedef enum
{
  COUNTDOWN_TIMING_NONE,
  COUNTDOWN_TIMING_READY,
  COUNTDOWN_TIMING_RUNNING,
  COUNTDOWN_TIMING_PAUSED,
  COUNTDOWN_TIMING_OVER, /* The clock ran out, or was stopped. */
} CountdownTiming;

/* What going forward does. */
typedef enum
{
  COUNTDOWN_CUE_START_CLOCK,
  COUNTDOWN_CUE_RESUME_CLOCK,
  COUNTDOWN_CUE_STOP_CLOCK,
  COUNTDOWN_CUE_COLLECT, /* What the phones have, where no clock will. */
  COUNTDOWN_CUE_METHOD,
  COUNTDOWN_CUE_WAIT, /* For the board to be solved. */
  COUNTDOWN_CUE_HINT,
  COUNTDOWN_CUE_WAY,
  COUNTDOWN_CUE_STEP,
  COUNTDOWN_CUE_NEXT_BOARD,
  COUNTDOWN_CUE_FINISH,
  COUNTDOWN_CUE_NONE,
} CountdownCue;

#define COUNTDOWN_TYPE_STARTER (countdown_starter_get_type ())
G_DECLARE_FINAL_TYPE (CountdownStarter, countdown_starter, COUNTDOWN, STARTER, GObject)

CountdownStarter *countdown_starter_new (const char *name,
                                         const CountdownBoard *boards,
                                         guint n_boards,
                                         guint seconds,
                                         CountdownScheduler *scheduler);
const char *countdown_starter_get_name (CountdownStarter *self);
guint countdown_starter_count_boards (CountdownStarter *self);
guint countdown_starter_get_index (CountdownStarter *self);
gboolean countdown_starter_has_ended (CountdownStarter *self);
gboolean countdown_starter_is_under_way (CountdownStarter *self);
CountdownSlate *countdown_starter_get_slate (CountdownStarter *self);
CountdownSlate *countdown_starter_peek_slate (CountdownStarter *self, guint index);
void countdown_starter_turn (CountdownStarter *self, int n_boards);

guint countdown_starter_get_n_pupils (CountdownStarter *self);
void countdown_starter_set_n_pupils (CountdownStarter *self, guint n_pupils);
void countdown_starter_withdraw (CountdownStarter *self, guint pupil);

CountdownClock *countdown_starter_get_clock (CountdownStarter *self);
CountdownTiming countdown_starter_get_timing (CountdownStarter *self);
void countdown_starter_pause (CountdownStarter *self);
void countdown_starter_toggle_clock (CountdownStarter *self);
void countdown_starter_add_time (CountdownStarter *self);

CountdownCue countdown_starter_get_cue (CountdownStarter *self);
void countdown_starter_go_forward (CountdownStarter *self);
void countdown_starter_go_back (CountdownStarter *self);

G_END_DECLS
