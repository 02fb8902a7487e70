/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/rules/countdown-opponent.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-error.h"

static const struct
{
  const char *id;
  const char *name;
  double rating;
} opponents[COUNTDOWN_N_OPPONENTS] = {
  { "none", NC_ ("opponent", "None") },
  { "novice", NC_ ("opponent", "Novice"), 1050 },
  { "contender", NC_ ("opponent", "Contender"), 1380 },
  { "champion", NC_ ("opponent", "Champion"), 1780 },
};

const char *
countdown_opponent_get_id (CountdownOpponent opponent)
{
  return opponents[opponent].id;
}

const char *
countdown_opponent_get_name (CountdownOpponent opponent)
{
  return g_dpgettext2 (NULL, "opponent", opponents[opponent].name);
}

/* On the scale of a player's Glicko rating. */
double
countdown_opponent_get_rating (CountdownOpponent opponent)
{
  return opponents[opponent].rating;
}

gboolean
countdown_opponent_parse (const char *id, CountdownOpponent *opponent, GError **error)
{
  for (guint i = 0; i < COUNTDOWN_N_OPPONENTS; i++)
    if (g_ascii_strcasecmp (id, opponents[i].id) == 0)
      {
        *opponent = i;
        return TRUE;
      }

  g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
               /* Translators: leave the four names as they are typed in a link. */
               _ ("The opponent is none, novice, contender or champion, not “%s”"), id);
  return FALSE;
}
