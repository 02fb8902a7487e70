/* SPDX-License-Identifier: MIT */

/* An opponent looks at the values around the target, closest first, and declares the first that it
 * finds. Each has a real working from the solver, so no opponent can beat the board.
 */

#include "config.h"

#include "core/countdown-opponent.h"

#include <glib/gi18n.h>

#include "core/countdown-board.h"
#include "core/countdown-error.h"
#include "core/countdown-limits.h"
#include "core/countdown-solver.h"

/* Further than this, an opponent has nothing worth declaring. */
#define MAX_DISTANCE 25

static const struct
{
  const char *id;
  const char *name;
  double chances[COUNTDOWN_MAX_STEPS + 1]; /* Of finding a value, by the steps that it needs. */
} opponents[COUNTDOWN_N_OPPONENTS] = {
  { "none", NC_ ("opponent", "None"), { 0 } },
  { "novice", NC_ ("opponent", "Novice"), { 1, 0.85, 0.45, 0.15, 0.04, 0.01 } },
  { "contender", NC_ ("opponent", "Contender"), { 1, 0.97, 0.85, 0.55, 0.25, 0.08, 0.02 } },
  { "champion", NC_ ("opponent", "Champion"), { 1, 1, 0.99, 0.93, 0.75, 0.45, 0.2, 0.05 } },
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

static gboolean
finds (CountdownOpponent opponent,
       CountdownSearch *search,
       int value,
       GRand *rand,
       CountdownWorking *working)
{
  return value > 0 && countdown_solve_value (search, value, working) &&
         g_rand_double (rand) < opponents[opponent].chances[working->n_steps];
}

/* Returns FALSE if the opponent has nothing to declare. The same seed gives the same play. */
gboolean
countdown_opponent_play (CountdownOpponent opponent,
                         CountdownSearch *search,
                         guint32 seed,
                         CountdownWorking *working)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  const CountdownBoard *board = &search->start.board;
  int max_distance = board->rules->fractions ? 0 : MAX_DISTANCE;
  int side = g_rand_boolean (rand) ? 1 : -1;

  if (opponent == COUNTDOWN_OPPONENT_NONE)
    return FALSE;

  for (int distance = 0; distance <= max_distance; distance++)
    if (finds (opponent, search, (int) board->target + side * distance, rand, working) ||
        (distance > 0 &&
         finds (opponent, search, (int) board->target - side * distance, rand, working)))
      return TRUE;

  return FALSE;
}
