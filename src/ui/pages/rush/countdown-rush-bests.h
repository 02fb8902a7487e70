/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "game/rush/countdown-rush.h"

G_BEGIN_DECLS

void
countdown_rush_bests_show (GtkGrid *grid, const CountdownRushRecords *records, guint score_to_beat);
void countdown_rush_bests_show_run (GtkGrid *grid, CountdownRush *rush);

G_END_DECLS
