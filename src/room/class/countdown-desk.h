/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "game/starter/countdown-starter.h"
#include "room/countdown-screen.h"

G_BEGIN_DECLS

typedef struct _CountdownDesk CountdownDesk;

CountdownDesk *countdown_desk_new (CountdownSlate *slate, guint pupil);
void countdown_desk_free (CountdownDesk *self);
void countdown_desk_describe (CountdownDesk *self, CountdownTiming timing, CountdownScreen *screen);
void countdown_desk_press (CountdownDesk *self, guint id);

G_END_DECLS
