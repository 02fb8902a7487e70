/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

#include "game/starter/countdown-method.h"
#include "game/starter/countdown-pile.h"
#include "game/starter/countdown-ways.h"

G_BEGIN_DECLS

#define COUNTDOWN_NO_METHOD G_MAXUINT

#define COUNTDOWN_TYPE_SLATE (countdown_slate_get_type ())
G_DECLARE_FINAL_TYPE (CountdownSlate, countdown_slate, COUNTDOWN, SLATE, GObject)

CountdownSlate *countdown_slate_new (const CountdownBoard *board, CountdownScheduler *scheduler);
const CountdownBoard *countdown_slate_get_board (CountdownSlate *self);
const CountdownWays *countdown_slate_get_ways (CountdownSlate *self);

guint countdown_slate_count_methods (CountdownSlate *self);
const CountdownMethod *countdown_slate_get_method (CountdownSlate *self, guint index);
guint countdown_slate_count_found (CountdownSlate *self);
guint countdown_slate_count_all_found (CountdownSlate *self);
guint countdown_slate_count_revealed (CountdownSlate *self);
gboolean countdown_slate_has_exact (CountdownSlate *self);
gboolean
countdown_slate_write (CountdownSlate *self, guint index, const char *text, GError **error);
void countdown_slate_remove (CountdownSlate *self, guint index);

const CountdownPile *countdown_slate_get_pile (CountdownSlate *self);
gboolean
countdown_slate_hand_in (CountdownSlate *self, guint pupil, const CountdownWorking *working);
void countdown_slate_withdraw (CountdownSlate *self, guint pupil);
gboolean countdown_slate_is_collected (CountdownSlate *self);
void countdown_slate_set_collected (CountdownSlate *self, gboolean collected);
gboolean countdown_slate_shows (CountdownSlate *self, const CountdownGroup *group);
guint countdown_slate_count_put_up (CountdownSlate *self);
const CountdownGroup *countdown_slate_get_next_group (CountdownSlate *self);
void countdown_slate_put_up (CountdownSlate *self, const CountdownGroup *group);

const char *countdown_slate_get_hint (CountdownSlate *self);
guint countdown_slate_count_hints (CountdownSlate *self);
gboolean countdown_slate_can_hint (CountdownSlate *self);
void countdown_slate_hint (CountdownSlate *self);
gboolean countdown_slate_is_revealing (CountdownSlate *self);
gboolean countdown_slate_can_reveal (CountdownSlate *self);
void countdown_slate_reveal (CountdownSlate *self);
gboolean countdown_slate_take_back (CountdownSlate *self);

G_END_DECLS
