/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "game/countdown-workbench.h"
#include "ui/widgets/countdown-rack.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_BENCH (countdown_bench_get_type ())
G_DECLARE_FINAL_TYPE (CountdownBench, countdown_bench, COUNTDOWN, BENCH, GtkWidget)

void countdown_bench_set_workbench (CountdownBench *self, CountdownWorkbench *workbench);
void countdown_bench_set_types_first (CountdownBench *self, gboolean types_first);
CountdownRack *countdown_bench_get_rack (CountdownBench *self);
void countdown_bench_set_message (CountdownBench *self, const char *message);
void countdown_bench_say (CountdownBench *self, const char *message);
void countdown_bench_set_watched (CountdownBench *self, gboolean watched);
void countdown_bench_set_board_only (CountdownBench *self, gboolean board_only);
gboolean countdown_bench_take_focus (CountdownBench *self);

G_END_DECLS
