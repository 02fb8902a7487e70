/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Allows a burst of events, and then one in each interval. */
typedef struct
{
  guint burst;
  gint64 interval;
  gint64 rested_at; /* When a whole burst will be allowed again. */
} CountdownPace;

/* The time until the next event is allowed, or 0. */
static inline gint64
countdown_pace_get_wait (const CountdownPace *pace, gint64 now)
{
  return MAX (pace->rested_at - (pace->burst - 1) * pace->interval - now, 0);
}

/* Counts an event, if it is allowed. */
static inline gboolean
countdown_pace_take (CountdownPace *pace, gint64 now)
{
  if (countdown_pace_get_wait (pace, now) > 0)
    return FALSE;
  pace->rested_at = MAX (pace->rested_at, now) + pace->interval;
  return TRUE;
}

G_END_DECLS
