/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "core/rules/countdown-limits.h"

G_BEGIN_DECLS

/* Enough to tell that a line is too long, or that a comment begins just within the limit. */
#define COUNTDOWN_KEPT_LINE_BYTES (COUNTDOWN_MAX_TEXT_BYTES + 16)

/* Starts as all zero. */
typedef struct
{
  char line[COUNTDOWN_KEPT_LINE_BYTES + 1]; /* Without its end, and cut short if it is longer. */
  gboolean has_nul;                         /* Anywhere in the whole line. */
  int error_number;                         /* Why the input could not be read, or 0. */

  char buffer[16384];
  gsize n_buffered;
  gsize n_taken;
  gboolean ended;
  guint32 last_bytes; /* The latest is lowest. */
} CountdownLineReader;

gboolean countdown_line_reader_next (CountdownLineReader *reader);

G_END_DECLS
