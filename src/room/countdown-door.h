/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

#include "room/countdown-party.h"

G_BEGIN_DECLS

#define COUNTDOWN_CODE_LENGTH 6

#define COUNTDOWN_TYPE_DOOR (countdown_door_get_type ())
G_DECLARE_FINAL_TYPE (CountdownDoor, countdown_door, COUNTDOWN, DOOR, GObject)

CountdownDoor *countdown_door_new (CountdownParty *party);
CountdownParty *countdown_door_get_party (CountdownDoor *self);
const char *countdown_door_get_code (CountdownDoor *self);
gboolean countdown_door_is_code (CountdownDoor *self, const char *typed);
CountdownGuest *countdown_door_admit (CountdownDoor *self, const char *typed_name, GError **error);
CountdownGuest *countdown_door_find_guest (CountdownDoor *self, const char *token);
void countdown_door_set_locked (CountdownDoor *self, gboolean locked);
gboolean countdown_door_is_locked (CountdownDoor *self);
void countdown_door_knock (CountdownDoor *self);
gboolean countdown_door_was_reached (CountdownDoor *self);

G_END_DECLS
