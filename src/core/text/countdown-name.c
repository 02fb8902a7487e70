/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/text/countdown-name.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-error.h"

/* Reads a name as it was typed. One that is too long is refused, and @name takes its start. */
gboolean
countdown_name_parse (CountdownName *name, const char *typed, GError **error)
{
  g_autofree char *text = g_strstrip (g_strdelimit (g_strdup (typed), "\t\r\n", ' '));

  g_utf8_strncpy (name->text, text, COUNTDOWN_MAX_NAME_LENGTH);
  if (g_utf8_strlen (text, -1) <= COUNTDOWN_MAX_NAME_LENGTH)
    return TRUE;

  g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_LIMIT,
               _ ("A name has at most %d characters"), COUNTDOWN_MAX_NAME_LENGTH);
  return FALSE;
}

static char *
fold (const CountdownName *name)
{
  g_autofree char *lower = g_utf8_casefold (name->text, -1);

  return g_utf8_normalize (lower, -1, G_NORMALIZE_ALL);
}

/* Case, and how a keyboard happens to encode an accent, make no difference. */
gboolean
countdown_name_equal (const CountdownName *a, const CountdownName *b)
{
  g_autofree char *first = fold (a);
  g_autofree char *second = fold (b);

  return g_str_equal (first, second);
}
