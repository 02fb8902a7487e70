/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/arena/countdown-arena.h"
#include "ui/widgets/countdown-key.h"

G_BEGIN_DECLS

gboolean countdown_buzzers_take_key (CountdownArena *arena, const CountdownKey *key, gint64 now);
gboolean countdown_buzzers_are_late (CountdownArena *arena, guint keycode);

G_END_DECLS
