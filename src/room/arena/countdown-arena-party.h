/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/arena/countdown-arena.h"
#include "room/countdown-party.h"
#include "room/countdown-room.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_ARENA_PARTY (countdown_arena_party_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownArenaParty, countdown_arena_party, COUNTDOWN, ARENA_PARTY, CountdownParty)

CountdownArenaParty *countdown_arena_party_new (CountdownProfile *profile);
CountdownArenaParty *countdown_arena_party_ensure (CountdownRoom *room, CountdownProfile *profile);
const CountdownLobby *countdown_arena_party_get_lobby (CountdownArenaParty *self);
char *countdown_arena_party_describe_wait (CountdownArenaParty *self);
void countdown_arena_party_edit_lobby (CountdownArenaParty *self, const CountdownLobby *lobby);
void countdown_arena_party_set_arena (CountdownArenaParty *self, CountdownArena *arena);

G_END_DECLS
