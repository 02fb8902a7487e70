/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "core/text/countdown-name.h"
#include "game/arena/countdown-arena-options.h"

G_BEGIN_DECLS

#define COUNTDOWN_MIN_SEATS 2
#define COUNTDOWN_MAX_SEATS 4
#define COUNTDOWN_N_COLORS 6
#define COUNTDOWN_LOBBY_SIGNATURE "(" COUNTDOWN_ARENA_OPTIONS_SIGNATURE "a(usuuu))"

typedef enum
{
  COUNTDOWN_SEAT_HUMAN,
  COUNTDOWN_SEAT_EASY_BOT,
  COUNTDOWN_SEAT_MEDIUM_BOT,
  COUNTDOWN_SEAT_HARD_BOT,
  COUNTDOWN_SEAT_EMPTY,
} CountdownSeatKind;

typedef enum
{
  COUNTDOWN_CLAIM_24,
  COUNTDOWN_CLAIM_IMPOSSIBLE,
  COUNTDOWN_NO_CLAIM,
} CountdownClaim;

#define COUNTDOWN_N_CLAIMS COUNTDOWN_NO_CLAIM

typedef struct
{
  CountdownSeatKind kind;
  CountdownName name; /* Empty for the usual one. */
  guint color;
  guint keycodes[COUNTDOWN_N_CLAIMS];
} CountdownSeat;

/* Who plays in the 24 Arena, and how. */
typedef struct
{
  CountdownSeat seats[COUNTDOWN_MAX_SEATS];
  CountdownArenaOptions options;
} CountdownLobby;

CountdownLobby countdown_lobby_load (GSettings *settings);
void countdown_lobby_save_seats (const CountdownLobby *lobby, GSettings *settings);
GVariant *countdown_lobby_serialize (const CountdownLobby *lobby);
gboolean countdown_lobby_deserialize (CountdownLobby *lobby, GVariant *variant);
gboolean countdown_lobby_find_key (const CountdownLobby *lobby,
                                   guint keycode,
                                   guint *seat,
                                   CountdownClaim *claim);
gboolean countdown_lobby_bind_key (
    CountdownLobby *lobby, guint seat, CountdownClaim claim, guint keycode, GError **error);
void countdown_lobby_set_color (CountdownLobby *lobby, guint seat, guint color);
gboolean countdown_lobby_check (const CountdownLobby *lobby, GError **error);
guint32 countdown_seat_color_get_rgb (guint color);
const char *countdown_claim_get_name (CountdownClaim claim);
const char *countdown_seat_kind_get_name (CountdownSeatKind kind);
char *countdown_lobby_get_usual_name (const CountdownLobby *lobby, guint seat);
char *countdown_lobby_get_name (const CountdownLobby *lobby, guint seat);
char *countdown_lobby_mention (const CountdownLobby *lobby, guint seat);

G_END_DECLS
