/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/arena/countdown-arena.h"
#include "room/countdown-guest.h"

G_BEGIN_DECLS

/* A lobby with guests in it. Each guest has one of its seats, and a game that is being played may
 * give them another, or none. */
typedef struct
{
  CountdownLobby lobby;
  CountdownGuest *guests[COUNTDOWN_MAX_SEATS];
  CountdownSeat displaced[COUNTDOWN_MAX_SEATS]; /* What each guest's seat was before. */
} CountdownSeating;

gboolean countdown_seating_add (CountdownSeating *seating,
                                CountdownGuest *guest,
                                CountdownArena *arena,
                                GError **error);
void countdown_seating_remove (CountdownSeating *seating, CountdownGuest *guest);
void countdown_seating_arrange (CountdownSeating *seating, CountdownArena *arena);
CountdownLobby countdown_seating_without_guests (const CountdownSeating *seating);
char *countdown_seating_explain_no_seat (const CountdownSeating *seating, CountdownArena *arena);

G_END_DECLS
