/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef struct _CountdownThrottle CountdownThrottle;

CountdownThrottle *countdown_throttle_new (void);
CountdownThrottle *countdown_throttle_ref (CountdownThrottle *self);
void countdown_throttle_unref (CountdownThrottle *self);
gint64 countdown_throttle_get_wait (CountdownThrottle *self, guint32 address, gint64 now);
void countdown_throttle_note_wrong (CountdownThrottle *self, guint32 address, gint64 now);
void countdown_throttle_forgive (CountdownThrottle *self, guint32 address, gint64 now);
gboolean countdown_throttle_take_entry (CountdownThrottle *self, guint32 address, gint64 now);

G_END_DECLS
