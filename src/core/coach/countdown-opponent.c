/* SPDX-License-Identifier: MIT */

/* An opponent looks at the values around the target, closest first, and declares the first that it
 * finds. It finds a value as often as a person of its rating would, and by the easiest
 * working. That comes from the solver, so no opponent can beat the board.
 */

#include "config.h"

#include "core/coach/countdown-opponent.h"

#include <glib/gi18n.h>

#include "core/coach/countdown-difficulty.h"
#include "core/coach/countdown-level.h"
#include "core/rules/countdown-board.h"
#include "core/rules/countdown-error.h"
#include "core/solver/countdown-solver.h"

/* Further than this, an opponent has nothing worth declaring. */
#define MAX_DISTANCE 25

/* Nobody finds a longer working in the time. */
#define MAX_STEPS 6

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
  CountdownAppraisal appraisal;

  if (value <= 0 || !countdown_solve_value (search, value, working) ||
      working->n_steps > MAX_STEPS || !countdown_appraise (search, value, &appraisal))
    return FALSE;

  *working = appraisal.easiest;
  return g_rand_double (rand) <
         countdown_chance_of_solving (
             opponents[opponent].rating,
             countdown_board_rating (working->board.rules, appraisal.difficulty));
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
  int max_distance = board->rules->exact_only ? 0 : MAX_DISTANCE;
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
