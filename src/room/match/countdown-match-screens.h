/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/match/countdown-match.h"
#include "room/countdown-screen.h"

G_BEGIN_DECLS

/* The id of a choice of large tiles is their number. */
enum
{
  COUNTDOWN_MATCH_BUTTON_CHANCE = COUNTDOWN_N_LARGE_TILES + 1,
  COUNTDOWN_MATCH_BUTTON_DECLARE,
};

void countdown_match_screen_fill_lobby (CountdownScreen *screen);
void countdown_match_screen_fill (CountdownScreen *screen,
                                  CountdownMatch *match,
                                  guint seat,
                                  CountdownWorkbench *pad);

G_END_DECLS
