/* SPDX-License-Identifier: MIT */

/* Reads a typed sum into trees, knowing nothing of tiles or rules.
 *
 *   sum     = line, { ";" | "," | line end, line }
 *   line    = ["="], terms, ["=", [terms]]
 *   terms   = factors, { "+" | "−", factors }
 *   factors = operand, { "×" | "÷", operand | bracket }
 *   operand = ["−"], number | bracket
 */

#include "config.h"

#include "core/countdown-sum-syntax.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/countdown-error.h"
#include "core/countdown-limits.h"
#include "core/countdown-text.h"

#define OPENERS "([{"
#define CLOSERS ")]}"
#define LINE_ENDS ";,\r\n"

typedef struct
{
  const char *at;
  guint depth;
  CountdownSumSyntax *syntax;
  GError *error;
} Reader;

static gboolean
is_one_of (gunichar character, const char *set)
{
  return character != 0 && character < 0x80 && strchr (set, (int) character) != NULL;
}

static gunichar
peek (Reader *reader)
{
  while (countdown_text_is_blank (g_utf8_get_char (reader->at)) &&
         !is_one_of (*reader->at, LINE_ENDS))
    reader->at = g_utf8_next_char (reader->at);
  return g_utf8_get_char (reader->at);
}

static void
advance (Reader *reader)
{
  reader->at = g_utf8_next_char (reader->at);
}

static gboolean
accept (Reader *reader, gunichar character)
{
  if (peek (reader) != character)
    return FALSE;
  advance (reader);
  return TRUE;
}

static gboolean
is_at_line_end (Reader *reader)
{
  return peek (reader) == 0 || is_one_of (peek (reader), LINE_ENDS);
}

static guint
stop (Reader *reader)
{
  g_autofree char *line = g_strndup (reader->at, strcspn (reader->at, "\r\n"));
  g_autofree char *rest = g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), 12));

  if (*rest == '\0')
    g_set_error_literal (&reader->error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
                         _ ("A number is missing at the end"));
  else
    g_set_error (&reader->error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
                 _ ("Cannot read the sum from “%s”"), rest);
  return COUNTDOWN_NO_NODE;
}

static guint
add_node (Reader *reader, CountdownSumNode node)
{
  if (reader->error != NULL)
    return COUNTDOWN_NO_NODE;
  g_array_append_val (reader->syntax->nodes, node);
  return reader->syntax->nodes->len - 1;
}

static guint read_terms (Reader *reader);

static guint
read_bracket (Reader *reader)
{
  char opener = *reader->at;
  guint node;

  if (++reader->depth > COUNTDOWN_MAX_BRACKET_DEPTH)
    {
      g_set_error (&reader->error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_LIMIT,
                   _ ("Brackets can be at most %d deep"), COUNTDOWN_MAX_BRACKET_DEPTH);
      return COUNTDOWN_NO_NODE;
    }

  advance (reader);
  node = read_terms (reader);
  reader->depth--;
  if (reader->error != NULL || accept (reader, CLOSERS[strchr (OPENERS, opener) - OPENERS]))
    return node;
  if (!is_at_line_end (reader) && !is_one_of (peek (reader), CLOSERS "="))
    return stop (reader);

  g_set_error (&reader->error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
               _ ("The bracket “%c” is not closed"), opener);
  return COUNTDOWN_NO_NODE;
}

static guint
read_operand (Reader *reader)
{
  gboolean negative = countdown_operator_from_character (peek (reader)) == COUNTDOWN_SUBTRACT;
  const char *start = negative ? g_utf8_next_char (reader->at) : reader->at;
  g_autofree char *digits = g_strndup (start, strspn (start, "0123456789"));
  gint64 number = 0;

  if (is_one_of (peek (reader), OPENERS))
    return read_bracket (reader);
  if (*digits == '\0')
    return stop (reader);

  if (!g_ascii_string_to_signed (digits, 10, 0, G_MAXINT64, &number, NULL))
    g_set_error (&reader->error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_LIMIT,
                 _ ("%.12s… is too large: the limit is about 9 × 10¹⁸"), digits);
  reader->at = start + strlen (digits);
  return add_node (reader,
                   (CountdownSumNode){ COUNTDOWN_NO_OPERATOR, negative ? -number : number });
}

static guint
read_factors (Reader *reader)
{
  guint node = read_operand (reader);

  while (reader->error == NULL)
    {
      CountdownOperator op = countdown_operator_from_character (peek (reader));

      if (op == COUNTDOWN_MULTIPLY || op == COUNTDOWN_DIVIDE)
        advance (reader);
      else if (is_one_of (peek (reader), OPENERS))
        op = COUNTDOWN_MULTIPLY;
      else
        break;
      node = add_node (
          reader, (CountdownSumNode){ .op = op, .left = node, .right = read_operand (reader) });
    }
  return node;
}

static guint
read_terms (Reader *reader)
{
  guint node = read_factors (reader);

  while (reader->error == NULL)
    {
      CountdownOperator op = countdown_operator_from_character (peek (reader));

      if (op != COUNTDOWN_ADD && op != COUNTDOWN_SUBTRACT)
        break;
      advance (reader);
      node = add_node (
          reader, (CountdownSumNode){ .op = op, .left = node, .right = read_factors (reader) });
    }
  return node;
}

static void
read_line (Reader *reader)
{
  CountdownSumLine line = { COUNTDOWN_NO_NODE, COUNTDOWN_NO_NODE };

  accept (reader, '=');
  line.left = read_terms (reader);
  if (reader->error == NULL && accept (reader, '=') && !is_at_line_end (reader))
    line.right = read_terms (reader);
  if (reader->error == NULL && !is_at_line_end (reader))
    stop (reader);
  g_array_append_val (reader->syntax->lines, line);
}

/* The result has at least one line. */
CountdownSumSyntax *
countdown_sum_syntax_parse (const char *text, GError **error)
{
  g_autofree char *normal = countdown_text_normalize (text, error);
  Reader reader = { .at = normal };

  if (normal == NULL)
    return NULL;

  reader.syntax = g_new (CountdownSumSyntax, 1);
  reader.syntax->nodes = g_array_new (FALSE, FALSE, sizeof (CountdownSumNode));
  reader.syntax->lines = g_array_new (FALSE, FALSE, sizeof (CountdownSumLine));
  while (reader.error == NULL && peek (&reader) != 0)
    if (is_at_line_end (&reader))
      advance (&reader);
    else
      read_line (&reader);

  if (reader.syntax->lines->len == 0)
    g_set_error_literal (&reader.error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
                         _ ("The sum is empty"));
  if (reader.error == NULL)
    return reader.syntax;

  g_propagate_error (error, reader.error);
  countdown_sum_syntax_free (reader.syntax);
  return NULL;
}

void
countdown_sum_syntax_free (CountdownSumSyntax *syntax)
{
  g_array_unref (syntax->nodes);
  g_array_unref (syntax->lines);
  g_free (syntax);
}
