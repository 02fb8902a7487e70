/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The children of a workbench view, in the order that it holds them. */
typedef enum
{
  COUNTDOWN_BENCH_HEADER,
  COUNTDOWN_BENCH_RACK,
  COUNTDOWN_BENCH_MESSAGE,
  COUNTDOWN_BENCH_OPERATORS,
  COUNTDOWN_BENCH_BUTTONS,
  COUNTDOWN_BENCH_SIDE,
  COUNTDOWN_N_BENCH_PARTS,
} CountdownBenchPart;

GtkLayoutManager *countdown_bench_layout_new (void);

G_END_DECLS
