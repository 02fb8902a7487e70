/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/solver/countdown-census.h"

#include "core/rules/countdown-board.h"
#include "core/rules/countdown-working.h"
#include "core/solver/countdown-reach.h"
#include "core/solver/countdown-subsets.h"
#include "core/solver/countdown-sweep.h"

#define MAX_CLASSIC_TILE 100

typedef struct
{
  CountdownCensus *census;
  CountdownBoard board;
  GHashTable *store;
  guint copies[MAX_CLASSIC_TILE + 1];
} Count;

static void
count_board (Count *count)
{
  const CountdownRules *rules = count->board.rules;
  guint n_large = countdown_board_count_large (&count->board);
  g_autoptr (CountdownReach) reach = NULL;
  g_autofree guint8 *steps = NULL;
  CountdownWorking start;
  CountdownSubsets subsets;
  CountdownStop never = { 0 };
  guint n_exact = 0;

  countdown_working_init (&start, &count->board);
  countdown_subsets_init (&subsets, &start);
  reach = countdown_reach_new (&subsets, &never, count->store);
  steps = countdown_sweep (reach, &subsets, &never, 1, rules->n_tiles, rules->min_target,
                           rules->max_target);
  for (guint target = rules->min_target; target <= rules->max_target; target++)
    {
      gboolean exact = steps[target - rules->min_target] != COUNTDOWN_UNREACHED;

      count->census->n_sets_making[target] += exact;
      n_exact += exact;
    }

  count->census->n_sets[n_large]++;
  count->census->n_exact[n_large] += n_exact;
  count->census->n_complete_sets += n_exact == rules->max_target - rules->min_target + 1;
}

/* Fills the rest of the board in every way, with tiles above @last. */
static void
fill (Count *count, guint last)
{
  CountdownBoard *board = &count->board;
  guint n_tiles = board->n_tiles;

  if (n_tiles == board->rules->n_tiles)
    count_board (count);
  else if (last < MAX_CLASSIC_TILE)
    {
      fill (count, last + 1);
      for (guint copies = count->copies[last + 1];
           copies > 0 && board->n_tiles < board->rules->n_tiles; copies--)
        {
          board->tiles[board->n_tiles++] = last + 1;
          fill (count, last + 1);
        }
      board->n_tiles = n_tiles;
    }
}

CountdownCensus *
countdown_census_take (void)
{
  g_autoptr (GHashTable) store = countdown_reach_new_store ();
  Count count = { g_new0 (CountdownCensus, 1),
                  { .rules = countdown_rules_get (COUNTDOWN_RULES_CLASSIC) },
                  store };

  for (guint tile = 1; tile <= MAX_CLASSIC_TILE; tile++)
    count.copies[tile] = countdown_rules_count_copies (count.board.rules, tile);
  fill (&count, 0);
  return count.census;
}
