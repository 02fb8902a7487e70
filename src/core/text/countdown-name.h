/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/rules/countdown-limits.h"

G_BEGIN_DECLS

/* A player's name, as plain text on one line. A character has at most four bytes. */
typedef struct
{
  char text[4 * COUNTDOWN_MAX_NAME_LENGTH + 1];
} CountdownName;

gboolean countdown_name_parse (CountdownName *name, const char *typed, GError **error);
gboolean countdown_name_equal (const CountdownName *a, const CountdownName *b);

G_END_DECLS
