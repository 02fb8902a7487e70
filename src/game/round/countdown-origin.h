/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-technique.h"
#include "core/deal/countdown-daily.h"

G_BEGIN_DECLS

/* Stored in the history by name. */
typedef enum
{
  COUNTDOWN_MODE_ROUND,
  COUNTDOWN_MODE_PRACTICE,
  COUNTDOWN_MODE_DAILY,
} CountdownMode;

/* Where a round came from, which decides what it counts in and what follows it. */
typedef struct
{
  CountdownMode mode;
  gboolean counts;              /* A link or a second try counts in nothing. */
  CountdownTechnique technique; /* That was asked for, in practice. */
  gint64 repeats;               /* The missed round that this brings back, or 0. */
  CountdownDay day;
  guint number; /* Among the boards of that day. */
} CountdownOrigin;

G_END_DECLS
