/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/arena/countdown-arena.h"

G_BEGIN_DECLS

void countdown_herald_phase (gpointer widget, CountdownArena *arena, gboolean headline_is_told);
void countdown_herald_ruling (gpointer widget, CountdownRuling ruling);
void countdown_herald_buzz (gpointer widget, CountdownArena *arena, guint seat);
void countdown_herald_false_start (gpointer widget, CountdownArena *arena, guint seat);

G_END_DECLS
