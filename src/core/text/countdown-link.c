/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/text/countdown-link.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/rules/countdown-error.h"
#include "core/rules/countdown-limits.h"
#include "core/rules/countdown-rules.h"
#include "core/text/countdown-board-text.h"
#include "core/text/countdown-text.h"
#include "core/text/countdown-uri.h"

char *
countdown_link_format (const CountdownSetup *setup)
{
  const CountdownBoard *board = &setup->board;
  g_autofree char *tiles = countdown_board_format_tiles (board, ",");
  GString *link = g_string_new (NULL);

  g_string_printf (link, COUNTDOWN_LINK_SCHEME "://round?tiles=%s&target=%u", tiles, board->target);
  if (board->rules != countdown_rules_get (COUNTDOWN_RULES_CLASSIC))
    g_string_append_printf (link, "&rules=%s", board->rules->id);
  if (setup->seconds != board->rules->seconds)
    g_string_append_printf (link, "&seconds=%u", setup->seconds);
  if (setup->opponent != COUNTDOWN_OPPONENT_NONE)
    g_string_append_printf (link, "&opponent=%s&seed=%u",
                            countdown_opponent_get_id (setup->opponent), setup->seed);
  if (setup->television)
    g_string_append (link, "&television=1");

  return g_string_free (link, FALSE);
}

static gboolean
parse_seconds (const char *text, guint *seconds, GError **error)
{
  if (countdown_text_parse_number (g_ascii_strcasecmp (text, "none") == 0 ? "0" : text, 0,
                                   COUNTDOWN_MAX_SECONDS, seconds))
    return TRUE;

  g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_LIMIT,
               _ ("The clock runs for 1 to %d seconds, or 0 for none, not “%s”"),
               COUNTDOWN_MAX_SECONDS, text);
  return FALSE;
}

static gboolean
parse_television (const char *text, CountdownSetup *setup, GError **error)
{
  static const char *const yes[] = { "1", "yes", "true", "on", NULL };
  static const char *const no[] = { "0", "no", "false", "off", NULL };
  g_autofree char *word = g_ascii_strdown (text, -1);

  setup->television = g_strv_contains (yes, word);
  if (!setup->television && !g_strv_contains (no, word))
    g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
                 _ ("Television rules are 1 for on or 0 for off, not “%s”"), text);
  else if (setup->television && setup->board.rules->exact_only)
    g_set_error_literal (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_ILLEGAL,
                         _ ("The 24 game has no television rules"));
  else
    return TRUE;
  return FALSE;
}

static gboolean
parse_parameters (char **parameters, CountdownSetup *setup, GError **error)
{
  g_autofree char *tiles = countdown_uri_get_parameter (parameters, "tiles");
  g_autofree char *target = countdown_uri_get_parameter (parameters, "target");
  g_autofree char *rules = countdown_uri_get_parameter (parameters, "rules");
  g_autofree char *seconds = countdown_uri_get_parameter (parameters, "seconds");
  g_autofree char *opponent = countdown_uri_get_parameter (parameters, "opponent");
  g_autofree char *seed = countdown_uri_get_parameter (parameters, "seed");
  g_autofree char *television = countdown_uri_get_parameter (parameters, "television");

  if (tiles == NULL || target == NULL)
    {
      g_set_error_literal (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
                           tiles == NULL ? _ ("The link has no tiles")
                                         : _ ("The link has no target"));
      return FALSE;
    }

  if (rules != NULL)
    setup->board.rules = countdown_rules_lookup (rules, error);
  if (setup->board.rules == NULL)
    return FALSE;
  setup->seconds = setup->board.rules->seconds;

  return countdown_board_parse_tiles (&setup->board, tiles, error) &&
         countdown_board_parse_target (&setup->board, target, error) &&
         (seconds == NULL || parse_seconds (seconds, &setup->seconds, error)) &&
         (opponent == NULL || countdown_opponent_parse (opponent, &setup->opponent, error)) &&
         (seed == NULL || countdown_text_parse_seed (seed, &setup->seed, error)) &&
         (television == NULL || parse_television (television, setup, error));
}

static gboolean
parse_uri (const char *text, CountdownSetup *setup, GError **error)
{
  g_auto (GStrv) parameters = countdown_uri_split (text, "round");

  if (parameters == NULL)
    {
      g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
                   _ ("A link to a round starts with %s"), COUNTDOWN_LINK_SCHEME "://round?");
      return FALSE;
    }

  return parse_parameters (parameters, setup, error);
}

/* Whether @text is a link, ours or not, rather than a plain board. "Target:" is no scheme. */
gboolean
countdown_link_is_uri (const char *text)
{
  g_autofree char *normal = countdown_text_normalize (text, NULL);
  const char *uri = normal != NULL ? countdown_uri_find (normal) : "";
  const char *scheme = g_uri_peek_scheme (uri);

  return scheme != NULL &&
         (g_str_equal (scheme, COUNTDOWN_LINK_SCHEME) || uri[strlen (scheme) + 1] == '/');
}

/* A plain board has the classic rules, unless it names cards by their letters. */
static gboolean
parse_plain_board (const char *text, CountdownSetup *setup, GError **error)
{
  CountdownBoard hand = { .rules = countdown_rules_get (COUNTDOWN_RULES_24) };

  if (countdown_board_parse_pasted (&setup->board, text, NULL))
    return TRUE;
  if (!countdown_board_parse_pasted (&hand, text, NULL) ||
      !countdown_board_check_standard (&hand, NULL))
    return countdown_board_parse_pasted (&setup->board, text, error);

  *setup = countdown_setup_for_board (&hand);
  return TRUE;
}

/* Reads a link, or a plain board such as "100 75 50 25 6 3 → 952". */
gboolean
countdown_link_parse (const char *text, CountdownSetup *setup, GError **error)
{
  g_autofree char *normal = countdown_text_normalize (text, error);
  const CountdownRules *classic = countdown_rules_get (COUNTDOWN_RULES_CLASSIC);

  if (normal == NULL)
    return FALSE;

  *setup = (CountdownSetup){ .board.rules = classic, .seconds = classic->seconds };
  if (countdown_link_is_uri (text))
    return parse_uri (text, setup, error);
  return parse_plain_board (normal + strspn (normal, " <'"), setup, error);
}

/* A round on @board with the usual clock, and no opponent. */
CountdownSetup
countdown_setup_for_board (const CountdownBoard *board)
{
  return (CountdownSetup){ .board = *board, .seconds = board->rules->seconds };
}
