/* SPDX-License-Identifier: MIT */

/* A seed must deal the same board in every release, so the order of the draws below is fixed.
 * GRand gives the same numbers on every platform.
 */

#include "config.h"

#include "core/countdown-dealer.h"

static void
draw (CountdownBoard *board, guint *pool, guint pool_size, guint count, GRand *rand)
{
  for (guint i = 0; i < count; i++)
    {
      guint pick = g_rand_int_range (rand, 0, (gint32) pool_size);

      board->tiles[board->n_tiles++] = pool[pick];
      pool[pick] = pool[--pool_size];
    }
}

/* Deals the large tiles first, as they are laid out on television. */
CountdownBoard
countdown_deal (const CountdownRules *rules, int n_large, GRand *rand)
{
  CountdownBoard board = { .rules = rules };
  guint large[COUNTDOWN_N_LARGE_TILES];
  guint small[COUNTDOWN_MAX_SMALL_TILE * COUNTDOWN_SMALL_TILE_COPIES];

  if (n_large == COUNTDOWN_ANY_LARGE)
    n_large = g_rand_int_range (rand, 0, COUNTDOWN_N_LARGE_TILES + 1);

  for (guint i = 0; i < G_N_ELEMENTS (large); i++)
    large[i] = rules->large_tiles[i];
  for (guint i = 0; i < G_N_ELEMENTS (small); i++)
    small[i] = 1 + i / COUNTDOWN_SMALL_TILE_COPIES;

  draw (&board, large, G_N_ELEMENTS (large), n_large, rand);
  draw (&board, small, G_N_ELEMENTS (small), rules->n_tiles - n_large, rand);
  board.target = g_rand_int_range (rand, (gint32) rules->min_target,
                                   (gint32) rules->max_target + 1);
  return board;
}
