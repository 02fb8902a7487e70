/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "game/arena/countdown-arena.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_CHAMPION_VIEW (countdown_champion_view_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownChampionView, countdown_champion_view, COUNTDOWN, CHAMPION_VIEW, GtkBox)

void countdown_champion_view_show (CountdownChampionView *self, CountdownArena *arena);

G_END_DECLS
