/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/class/countdown-set.h"

G_BEGIN_DECLS

#define COUNTDOWN_N_SHEET_LEVELS 3

/* What is handed out: a set as it is, or its recipe at easy, medium and hard. */
typedef struct
{
  guint n_sets;
  CountdownSet sets[COUNTDOWN_N_SHEET_LEVELS];
} CountdownSheets;

CountdownSheets *countdown_sheets_new (const CountdownSet *set);
gboolean
countdown_sheets_spread (CountdownSheets *sheets, GCancellable *cancellable, GError **error);

G_END_DECLS
