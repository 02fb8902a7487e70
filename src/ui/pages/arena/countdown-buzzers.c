/* SPDX-License-Identifier: MIT */

/* The keys that are buzzers in an Arena game. */

#include "config.h"

#include "ui/pages/arena/countdown-buzzers.h"

#define LATE_BUZZ G_TIME_SPAN_SECOND

static gboolean
find_buzzer (CountdownArena *arena, guint keycode, guint *seat, CountdownClaim *claim)
{
  const CountdownLobby *lobby = countdown_arena_get_lobby (arena);

  return countdown_lobby_find_key (lobby, keycode, seat, claim) &&
         lobby->seats[*seat].kind == COUNTDOWN_SEAT_HUMAN;
}

/* Returns whether @key is a buzzer just now. */
gboolean
countdown_buzzers_take_key (CountdownArena *arena, const CountdownKey *key, gint64 now)
{
  guint seat;
  CountdownClaim claim;

  if (countdown_arena_get_phase (arena) > COUNTDOWN_ARENA_RACE || key->modifiers != 0 ||
      !find_buzzer (arena, key->keycode, &seat, &claim))
    return FALSE;

  if (!key->repeats)
    countdown_arena_buzz (arena, seat, claim, countdown_key_get_age (key, now));
  return TRUE;
}

/* Whether @keycode has just lost a race for points, and so must not type into the winner's proof.
 */
gboolean
countdown_buzzers_are_late (CountdownArena *arena, guint keycode)
{
  CountdownClock *clock = countdown_arena_get_clock (arena);
  guint seat;
  CountdownClaim claim;

  return countdown_arena_get_lobby (arena)->options.for_points &&
         countdown_arena_get_phase (arena) == COUNTDOWN_ARENA_PROOF &&
         countdown_clock_is_running (clock) &&
         countdown_clock_get_length (clock) - countdown_clock_get_remaining (clock) < LATE_BUZZ &&
         find_buzzer (arena, keycode, &seat, &claim);
}
