/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "game/match/countdown-sheet.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-error.h"
#include "core/rules/countdown-number.h"
#include "core/rules/countdown-score.h"
#include "core/text/countdown-text.h"

/* A failed proof counts as no declaration. */
static guint64
get_distance (const CountdownSheet *sheet, guint index)
{
  const CountdownEntry *entry = &sheet->entries[index];

  if (!entry->plays || entry->declared == 0 || entry->proof == COUNTDOWN_PROOF_FAILED)
    return COUNTDOWN_NO_ANSWER;
  return MAX (entry->declared, sheet->board.target) - MIN (entry->declared, sheet->board.target);
}

/* What the declaration at @index scores, if it stands. */
static guint
get_stake (const CountdownSheet *sheet, guint index)
{
  guint64 closest = COUNTDOWN_NO_ANSWER;

  for (guint i = 0; i < COUNTDOWN_MAX_CONTESTANTS; i++)
    closest = MIN (closest, get_distance (sheet, i));
  return countdown_score_against (sheet->board.rules, get_distance (sheet, index), closest);
}

/* Returns who has to prove a declaration next, or COUNTDOWN_NOBODY when the round is settled. */
guint
countdown_sheet_find_prover (const CountdownSheet *sheet)
{
  for (guint i = 0; i < COUNTDOWN_MAX_CONTESTANTS; i++)
    if (sheet->entries[i].proof == COUNTDOWN_PROOF_PENDING && get_stake (sheet, i) > 0)
      return i;
  return COUNTDOWN_NOBODY;
}

guint
countdown_sheet_get_points (const CountdownSheet *sheet, guint index)
{
  return countdown_sheet_find_prover (sheet) == COUNTDOWN_NOBODY ? get_stake (sheet, index) : 0;
}

/* Reads what the host typed for a player. Nothing, a dash or 0 means no declaration. */
gboolean
countdown_declaration_parse (const char *text, guint *declared, GError **error)
{
  g_autofree char *word = countdown_text_normalize (text, error);

  if (word == NULL)
    return FALSE;

  *declared = 0;
  if (*g_strstrip (word) == '\0' ||
      (g_utf8_strlen (word, -1) == 1 &&
       countdown_operator_from_character (g_utf8_get_char (word)) == COUNTDOWN_SUBTRACT) ||
      countdown_text_parse_number (word, 0, COUNTDOWN_MAX_DECLARATION, declared))
    return TRUE;

  g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_LIMIT,
               _ ("A declaration is a whole number up to %d, or nothing, not “%s”"),
               COUNTDOWN_MAX_DECLARATION, word);
  return FALSE;
}
