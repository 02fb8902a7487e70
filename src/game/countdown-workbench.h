/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

#include "core/countdown-board.h"
#include "core/countdown-number.h"
#include "core/countdown-working.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_WORKBENCH (countdown_workbench_get_type ())
G_DECLARE_FINAL_TYPE (CountdownWorkbench, countdown_workbench, COUNTDOWN, WORKBENCH, GObject)

CountdownWorkbench *countdown_workbench_new (const CountdownBoard *board);
void countdown_workbench_pick (CountdownWorkbench *self, guint slot);
gboolean countdown_workbench_play_sum (CountdownWorkbench *self, const char *text);
void countdown_workbench_choose (CountdownWorkbench *self, CountdownOperator op);
gboolean countdown_workbench_clear_selection (CountdownWorkbench *self);
void countdown_workbench_undo (CountdownWorkbench *self);
void countdown_workbench_redo (CountdownWorkbench *self);
void countdown_workbench_reset (CountdownWorkbench *self);
gboolean countdown_workbench_can_redo (CountdownWorkbench *self);
void countdown_workbench_set_locked (CountdownWorkbench *self, gboolean locked);
gboolean countdown_workbench_is_locked (CountdownWorkbench *self);
const CountdownWorking *countdown_workbench_get_working (CountdownWorkbench *self);
const CountdownWorking *countdown_workbench_get_best (CountdownWorkbench *self);
guint countdown_workbench_get_selected (CountdownWorkbench *self);
CountdownOperator countdown_workbench_get_operator (CountdownWorkbench *self);
void countdown_workbench_set_position (CountdownWorkbench *self, const CountdownWorking *position);

G_END_DECLS
