/* SPDX-License-Identifier: MIT */

/* Splits CSV into rows and cells. */

#include "config.h"

#include "core/text/countdown-csv-reader.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-error.h"

/* Reads from after an opening quote. Returns what follows the closing one, or NULL if none comes.
 */
static const char *
read_quoted (const char *at, GString *cell)
{
  for (; *at != '\0'; at++)
    {
      if (*at == '"' && *++at != '"')
        return at;
      g_string_append_c (cell, *at);
    }
  return NULL;
}

/* Returns the cell at @at and moves to its end, or returns NULL if its quote is left open. */
static char *
read_cell (const char **at, char separator)
{
  g_autoptr (GString) cell = g_string_new (NULL);
  const char *start = *at + strspn (*at, " ");
  gsize length;

  if (*start == '"')
    start = read_quoted (start + 1, cell);
  if (start == NULL)
    return NULL;

  length = strcspn (start, (char[]){ separator, '\r', '\n', '\0' });
  g_string_append_len (cell, start, (gssize) length);
  *at = start + length;
  return g_strstrip (g_strdup (cell->str));
}

static GStrv
read_row (const char **at, char separator)
{
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();

  for (;; (*at)++)
    {
      g_autofree char *cell = read_cell (at, separator);

      if (cell == NULL)
        return NULL;
      g_strv_builder_add (cells, cell);
      if (**at != separator)
        break;
    }
  *at += **at == '\r';
  *at += **at == '\n';
  return g_strv_builder_end (cells);
}

/* Returns a GStrv of stripped cells for each row. Empty rows are kept, so that the rows have the
 * numbers that a spreadsheet gives them. */
GPtrArray *
countdown_csv_read (const char *text, char separator, GError **error)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);

  while (*text != '\0')
    {
      GStrv row = read_row (&text, separator);

      if (row == NULL)
        {
          g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
                       _ ("Row %u has a quotation mark that is never closed"), rows->len + 1);
          return NULL;
        }
      g_ptr_array_add (rows, row);
    }
  return g_steal_pointer (&rows);
}
