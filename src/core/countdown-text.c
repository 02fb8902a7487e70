/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/countdown-text.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/countdown-error.h"
#include "core/countdown-limits.h"

/* Checks typed or pasted text against the length limit, and folds its look-alike characters (wide
 * digits, no-break spaces) into the plain ones. */
char *
countdown_text_normalize (const char *text, GError **error)
{
  char *normal;

  if (strlen (text) > COUNTDOWN_MAX_TEXT_BYTES)
    {
      g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_LIMIT,
                   _ ("The text is longer than the limit of %d bytes"), COUNTDOWN_MAX_TEXT_BYTES);
      return NULL;
    }

  if (g_str_is_ascii (text))
    return g_strdup (text);

  normal = g_utf8_validate (text, -1, NULL) ? g_utf8_normalize (text, -1, G_NORMALIZE_NFKC) : NULL;
  if (normal == NULL)
    g_set_error_literal (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
                         _ ("The text is not valid UTF-8"));

  return normal;
}

/* Spaces, and the invisible marks that come with text copied from a web page. */
gboolean
countdown_text_is_blank (gunichar character)
{
  return g_unichar_isspace (character) || g_unichar_type (character) == G_UNICODE_FORMAT;
}

const char *
countdown_text_skip_blanks (const char *text)
{
  while (countdown_text_is_blank (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  return text;
}

/* Reads the whole of @word as a number within the limits. Spreadsheets write 3 as "3.0" or "3.00",
 * but "3.000" could mean three thousand. */
gboolean
countdown_text_parse_number (const char *word, guint min, guint max, guint *number)
{
  gboolean has_point = g_str_has_suffix (word, ".0") || g_str_has_suffix (word, ".00");
  g_autofree char *digits = g_strndup (word, has_point ? (gsize) (strrchr (word, '.') - word)
                                                       : strlen (word));
  guint64 value;

  if (!g_ascii_string_to_unsigned (digits, 10, min, max, &value, NULL))
    return FALSE;

  *number = (guint) value;
  return TRUE;
}

gboolean
countdown_text_parse_seed (const char *word, guint32 *seed, GError **error)
{
  if (countdown_text_parse_number (word, 0, G_MAXUINT32, seed))
    return TRUE;

  g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_LIMIT,
               _ ("A seed is a whole number from 0 to %u, not “%s”"), G_MAXUINT32, word);
  return FALSE;
}
