/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/class/countdown-set.h"
#include "game/modes/countdown-profile.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_SHELF (countdown_shelf_get_type ())
G_DECLARE_FINAL_TYPE (CountdownShelf, countdown_shelf, COUNTDOWN, SHELF, GObject)

CountdownShelf *countdown_shelf_new (CountdownProfile *profile, const char *folder);
void countdown_shelf_load (CountdownShelf *self);
void countdown_shelf_stop (CountdownShelf *self);
guint countdown_shelf_get_size (CountdownShelf *self);
const char *countdown_shelf_get_name (CountdownShelf *self, guint index);
const CountdownSet *countdown_shelf_get_set (CountdownShelf *self);
gboolean countdown_shelf_is_busy (CountdownShelf *self);
void countdown_shelf_open (CountdownShelf *self, guint index);
void countdown_shelf_open_last (CountdownShelf *self);
void countdown_shelf_add (CountdownShelf *self, const CountdownSet *set);
void countdown_shelf_add_new (CountdownShelf *self);
void countdown_shelf_change (CountdownShelf *self, const CountdownSet *set);
gboolean countdown_shelf_delete (CountdownShelf *self);
gboolean countdown_shelf_can_undo (CountdownShelf *self);
void countdown_shelf_undo (CountdownShelf *self);

G_END_DECLS
