/* SPDX-License-Identifier: MIT */

/* What a match says, as plain text. */

#include "config.h"

#include "ui/pages/match/countdown-match-words.h"

#include <glib/gi18n.h>

char *
countdown_describe_match_round (CountdownMatch *match)
{
  guint number = countdown_match_count_rounds (match);
  guint n_rounds = countdown_match_get_plan (match)->n_rounds;

  return number <= n_rounds ? g_strdup_printf (_ ("Round %u of %u"), number, n_rounds)
                            : g_strdup (_ ("Sudden death"));
}

char *
countdown_describe_running_score (CountdownMatch *match)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < countdown_match_get_plan (match)->n_contestants; i++)
    {
      g_autofree char *total = g_strdup_printf ("%u", countdown_match_get_total (match, i));

      g_string_append (text, i > 0 ? "   ·   " : "");
      g_string_append_printf (text, _ ("%s: %s"), countdown_match_get_name (match, i), total);
    }
  return g_string_free (text, FALSE);
}

char *
countdown_describe_scorecard_row (const CountdownScorecard *scorecard, guint index)
{
  const CountdownScorecardRow *row = &scorecard->rows[index];
  guint points = countdown_scorecard_get_points (scorecard, index);
  g_autofree char *value = g_strdup_printf ("%" G_GUINT64_FORMAT, row->declared);

  if (!row->plays)
    return g_strdup (_ ("Sits out"));
  if (row->declared == 0)
    return g_strdup (_ ("No declaration"));
  if (row->proof == COUNTDOWN_PROOF_FAILED)
    return g_strdup_printf (_ ("%s, not proved"), value);
  return g_strdup_printf (ngettext ("%s · %u point", "%s · %u points", points), value, points);
}

char *
countdown_describe_match_standing (CountdownMatch *match)
{
  const char *leader = NULL;

  for (guint i = 0; i < countdown_match_get_plan (match)->n_contestants; i++)
    if (countdown_match_is_leader (match, i))
      leader = countdown_match_get_name (match, i);

  if (countdown_match_get_phase (match) == COUNTDOWN_MATCH_OVER)
    return g_strdup_printf (_ ("%s wins"), leader);
  if (countdown_match_count_leaders (match) == 1)
    return g_strdup_printf (_ ("%s leads"), leader);
  return g_strdup (countdown_match_count_rounds (match) < countdown_match_get_plan (match)->n_rounds
                       ? _ ("It is a tie so far")
                       : _ ("A tie: on to sudden death"));
}
