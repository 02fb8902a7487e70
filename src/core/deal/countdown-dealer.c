/* SPDX-License-Identifier: MIT */

/* A seed must deal the same board in every release, so the order of the draws below is fixed.
 * GRand gives the same numbers on every platform.
 */

#include "config.h"

#include "core/deal/countdown-dealer.h"

#include "core/rules/countdown-limits.h"
#include "core/rules/countdown-number.h"
#include "core/rules/countdown-working.h"
#include "core/solver/countdown-search.h"
#include "core/solver/countdown-solver.h"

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

/* Deals evenly from the distinct hands of cards up to @max_card, in any order. Choosing 4 places
 * out of max_card + 3, and closing the gaps, gives each such hand in just one way. */
CountdownBoard
countdown_deal_hand (guint max_card, GRand *rand)
{
  const CountdownRules *rules = countdown_rules_get (COUNTDOWN_RULES_24);
  CountdownBoard board = { .rules = rules, .target = rules->min_target };
  guint n_places = max_card + rules->n_tiles - 1;
  guint cards[COUNTDOWN_MAX_TILES] = { 0 };
  guint n_cards = 0;

  for (guint place = 0; place < n_places; place++)
    if ((guint) g_rand_int_range (rand, 0, (gint32) (n_places - place)) < rules->n_tiles - n_cards)
      {
        cards[n_cards] = place - n_cards + 1;
        n_cards++;
      }

  draw (&board, cards, n_cards, n_cards, rand);
  return board;
}

/* Deals the large tiles first, as they are laid out on television. */
static CountdownBoard
deal_tiles (const CountdownRules *rules, int n_large, GRand *rand)
{
  CountdownBoard board = { .rules = rules };
  guint large[COUNTDOWN_N_LARGE_TILES];
  guint n_small = rules->max_small * rules->small_copies;
  g_autofree guint *small = g_new0 (guint, n_small);

  if (n_large == COUNTDOWN_ANY_LARGE)
    n_large = g_rand_int_range (rand, 0, COUNTDOWN_N_LARGE_TILES + 1);

  for (guint i = 0; i < G_N_ELEMENTS (large); i++)
    large[i] = rules->large_tiles[i];
  for (guint i = 0; i < n_small; i++)
    small[i] = 1 + i / rules->small_copies;

  draw (&board, large, G_N_ELEMENTS (large), n_large, rand);
  draw (&board, small, n_small, rules->n_tiles - n_large, rand);
  board.target = g_rand_int_range (rand, (gint32) rules->min_target,
                                   (gint32) rules->max_target + 1);
  return board;
}

/* Within the times tables, or counting in twenty-fives. The difficulty model is not asked, because
 * refitting it must not change what a seed deals. */
static gboolean
is_easy_step (const CountdownStep *step, guint limit)
{
  gint64 first = step->op == COUNTDOWN_DIVIDE ? step->result.numerator : step->left.numerator;
  gint64 larger = MAX (first, step->right.numerator);

  return step->result.numerator <= limit &&
         (step->op == COUNTDOWN_ADD || step->op == COUNTDOWN_SUBTRACT ||
          (MIN (first, step->right.numerator) <= 10 && (larger <= 12 || larger % 25 == 0)));
}

static gboolean
is_easy (const CountdownBoard *board)
{
  g_autoptr (CountdownSearch) search = countdown_search_new_for_board (board);
  CountdownWorking shortest;

  if (!countdown_solve_value (search, board->target, &shortest) || shortest.n_steps == 0 ||
      shortest.n_steps > board->rules->easy_steps)
    return FALSE;

  for (guint i = 0; i < shortest.n_steps; i++)
    if (!is_easy_step (&shortest.steps[i], board->rules->max_target))
      return FALSE;
  return TRUE;
}

CountdownBoard
countdown_deal (const CountdownRules *rules, int n_large, GRand *rand)
{
  CountdownBoard board;

  if (!countdown_rules_has_large (rules))
    return countdown_deal_hand (rules->max_small, rand);

  do
    board = deal_tiles (rules, n_large, rand);
  while (rules->easy_steps > 0 && !is_easy (&board));
  return board;
}
