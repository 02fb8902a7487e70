/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "game/match/countdown-match-state.h"

G_BEGIN_DECLS

void countdown_export_matches (GtkWidget *widget,
                               const CountdownMatchState *const *states,
                               guint n_states);

G_END_DECLS
