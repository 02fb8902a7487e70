/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/countdown-board.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/countdown-error.h"
#include "core/countdown-text.h"

static gboolean
is_separator (gunichar character)
{
  return countdown_text_is_blank (character) ||
         (character != 0 && g_utf8_strchr (",;|\"[]()", -1, character) != NULL);
}

/* Returns the length of the sign at @text that announces the target, or 0. */
static gsize
measure_target_sign (const char *text)
{
  static const char *const signs[] = { "→", "⇒", "->", "=>", "=", ":", "target" };

  for (guint i = 0; i < G_N_ELEMENTS (signs); i++)
    if (text[0] != '\0' && g_ascii_strncasecmp (text, signs[i], strlen (signs[i])) == 0)
      return strlen (signs[i]);

  return 0;
}

static const char *
skip_separators (const char *text)
{
  while (!g_ascii_isdigit (*text) && is_separator (g_utf8_get_char (text)))
    text = g_utf8_next_char (text);

  return text;
}

static const char *
skip_word (const char *text)
{
  while (g_ascii_isdigit (*text) || (*text != '\0' && !is_separator (g_utf8_get_char (text)) &&
                                     measure_target_sign (text) == 0))
    text = g_utf8_next_char (text);

  return text;
}

/* Whether @word is the start of something like "1,250", with no number after it. */
static gboolean
is_final_thousands (const char *word)
{
  return g_ascii_isdigit (word[0]) && word[1] == ',' && strspn (word + 2, "0123456789") == 3 &&
         *skip_separators (word + 5) == '\0';
}

static gboolean
add_tile (CountdownBoard *board, const char *word, GError **error)
{
  if (board->n_tiles == COUNTDOWN_MAX_TILES)
    {
      g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_LIMIT,
                   _ ("A board has at most %d tiles"), COUNTDOWN_MAX_TILES);
      return FALSE;
    }

  if (!countdown_text_parse_number (word, 1, COUNTDOWN_MAX_TILE, &board->tiles[board->n_tiles]))
    {
      g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_LIMIT,
                   _ ("A tile is a whole number from 1 to %d, not “%s”"), COUNTDOWN_MAX_TILE, word);
      return FALSE;
    }

  board->n_tiles++;
  return TRUE;
}

static gboolean
check_enough_tiles (const CountdownBoard *board, GError **error)
{
  if (board->n_tiles < COUNTDOWN_MIN_TILES)
    g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_LIMIT,
                 _ ("A board needs at least %d tiles"), COUNTDOWN_MIN_TILES);

  return board->n_tiles >= COUNTDOWN_MIN_TILES;
}

/* Reads a list such as "100, 75, 50" into the tiles of @board. There may be too few of them. */
gboolean
countdown_board_parse_some_tiles (CountdownBoard *board, const char *text, GError **error)
{
  g_autofree char *normal = countdown_text_normalize (text, error);

  if (normal == NULL)
    return FALSE;

  board->n_tiles = 0;
  for (const char *at = skip_separators (normal); *at != '\0'; at = skip_separators (at))
    {
      const char *end = MAX (skip_word (at), at + measure_target_sign (at));
      g_autofree char *word = g_strndup (at, end - at);

      if (!add_tile (board, word, error))
        return FALSE;
      at = end;
    }

  return TRUE;
}

gboolean
countdown_board_parse_tiles (CountdownBoard *board, const char *text, GError **error)
{
  return countdown_board_parse_some_tiles (board, text, error) && check_enough_tiles (board, error);
}

gboolean
countdown_board_parse_target (CountdownBoard *board, const char *text, GError **error)
{
  g_autofree char *normal = countdown_text_normalize (text, error);
  g_autofree char *word = NULL;
  const char *start;
  const char *end;

  if (normal == NULL)
    return FALSE;

  start = skip_separators (normal);
  end = skip_word (start);
  if (is_final_thousands (start))
    word = g_strdup_printf ("%c%.3s", start[0], start + 2);
  else
    word = *skip_separators (end) == '\0' ? g_strndup (start, end - start) : g_strdup (start);

  if (*word == '\0')
    g_set_error_literal (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
                         _ ("The target is missing"));
  else if (!countdown_text_parse_number (word, 1, COUNTDOWN_MAX_TARGET, &board->target))
    g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_LIMIT,
                 _ ("The target is a whole number from 1 to %d, not “%s”"), COUNTDOWN_MAX_TARGET,
                 word);
  else
    return TRUE;

  return FALSE;
}

static const char *
skip_target_signs (const char *text)
{
  while (measure_target_sign (text) > 0)
    text = skip_separators (text + measure_target_sign (text));

  return text;
}

/* Reads "100 75 50 25 6 3 → 952". Without a sign, the last number is the target. The rules of
 * @board are left as they are. */
gboolean
countdown_board_parse (CountdownBoard *board, const char *text, GError **error)
{
  g_autofree char *normal = countdown_text_normalize (text, error);
  const char *at;

  if (normal == NULL)
    return FALSE;

  board->n_tiles = 0;
  for (at = skip_separators (normal); measure_target_sign (at) == 0;)
    {
      const char *end = skip_word (at);
      const char *next = skip_separators (end);
      g_autofree char *word = NULL;

      if (*next == '\0')
        break;

      /* Only a list that has no other comma leaves "3,952" in doubt. */
      if (board->n_tiles >= COUNTDOWN_MIN_TILES && strchr (normal, ',') == end &&
          is_final_thousands (at))
        {
          g_set_error (
              error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
              _ ("“%.5s” could be one number or two: remove the comma, or put a space after it"),
              at);
          return FALSE;
        }

      word = g_strndup (at, end - at);
      if (!add_tile (board, word, error))
        return FALSE;
      at = next;
    }

  return countdown_board_parse_target (board, skip_target_signs (at), error) &&
         check_enough_tiles (board, error);
}

char *
countdown_board_format_tiles (const CountdownBoard *board, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < board->n_tiles; i++)
    g_string_append_printf (text, "%s%u", i > 0 ? separator : "", board->tiles[i]);

  return g_string_free (text, FALSE);
}

/* How many more of this tile the pools could supply. It is negative if @board has too many. */
int
countdown_board_count_spare (const CountdownBoard *board, guint tile)
{
  int spare = (int) countdown_rules_count_copies (board->rules, tile);

  for (guint i = 0; i < board->n_tiles; i++)
    spare -= board->tiles[i] == tile;
  return spare;
}

/* Whether the tiles so far could have come from the real pools. */
gboolean
countdown_board_check_pools (const CountdownBoard *board, GError **error)
{
  for (guint i = 0; i < board->n_tiles; i++)
    {
      guint tile = board->tiles[i];
      guint copies = countdown_rules_count_copies (board->rules, tile);

      if (countdown_board_count_spare (board, tile) >= 0)
        continue;
      if (copies == 0)
        g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_ILLEGAL, _ ("The game has no tile %u"),
                     tile);
      else
        g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_ILLEGAL,
                     ngettext ("The game has only %u tile marked %u",
                               "The game has only %u tiles marked %u", copies),
                     copies, tile);
      return FALSE;
    }
  return TRUE;
}

/* Whether @board is a whole one from the real pools. Its target may be lower than a dealt one. */
gboolean
countdown_board_check_standard (const CountdownBoard *board, GError **error)
{
  const CountdownRules *rules = board->rules;
  guint max_target = MAX (rules->max_target, 999);

  if (!countdown_board_check_pools (board, error))
    return FALSE;
  if (board->n_tiles != rules->n_tiles)
    g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_ILLEGAL,
                 ngettext ("A board has %u tile, and this has %u",
                           "A board has %u tiles, and this has %u", rules->n_tiles),
                 rules->n_tiles, board->n_tiles);
  else if (board->target > max_target)
    g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_ILLEGAL, _ ("The target is at most %u"),
                 max_target);
  else
    return TRUE;
  return FALSE;
}

guint
countdown_board_count_large (const CountdownBoard *board)
{
  guint count = 0;

  for (guint i = 0; i < board->n_tiles; i++)
    count += board->tiles[i] > board->rules->max_small;

  return count;
}

/* With fractions, a larger hand takes seconds to solve, and a round solves many. */
gboolean
countdown_board_check_playable (const CountdownBoard *board, GError **error)
{
  if (!board->rules->fractions || board->n_tiles <= COUNTDOWN_MAX_PLAYED_CARDS)
    return TRUE;

  g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_LIMIT,
               _ ("A hand of the 24 game can be played with at most %d cards"),
               COUNTDOWN_MAX_PLAYED_CARDS);
  return FALSE;
}
