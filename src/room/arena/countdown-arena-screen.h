/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/arena/countdown-arena.h"
#include "room/countdown-screen.h"

G_BEGIN_DECLS

/* The ids of a phone's buttons. A buzzer's is its claim. */
typedef enum
{
  COUNTDOWN_ARENA_BUTTON_GIVE_UP = COUNTDOWN_N_CLAIMS,
  COUNTDOWN_ARENA_BUTTON_CONTINUE,
  COUNTDOWN_ARENA_BUTTON_SKIP,
  COUNTDOWN_ARENA_BUTTON_ACCUSE, /* Plus the seat. */
} CountdownArenaButton;

void countdown_arena_screen_fill_lobby (CountdownScreen *screen);
void countdown_arena_screen_fill (CountdownScreen *screen,
                                  CountdownArena *arena,
                                  guint seat,
                                  gboolean may_move_on);

G_END_DECLS
