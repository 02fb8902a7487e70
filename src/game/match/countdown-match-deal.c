/* SPDX-License-Identifier: MIT */

/* The slow part of a match's round, done in a thread: the board, what the computers make of it, and
 * its easiest answer. All of it follows from the match's seed and the round's number. */

#include "config.h"

#include "game/match/countdown-match-deal.h"

#include "core/coach/countdown-difficulty.h"
#include "core/coach/countdown-opponent-play.h"
#include "core/deal/countdown-dealer.h"
#include "core/solver/countdown-search.h"
#include "core/solver/countdown-solver.h"
#include "core/text/countdown-link.h"

typedef struct
{
  CountdownMatchPlan plan;
  guint32 seed;
  guint round;
  CountdownBoard board; /* With no tiles if it is to be dealt. */
  int n_large;
} Order;

static GVariant *
play_computers (const CountdownMatchPlan *plan, CountdownSearch *search, GRand *rand)
{
  guint64 declared[COUNTDOWN_MAX_CONTESTANTS] = { 0 };
  CountdownWorking working;

  for (guint i = countdown_match_plan_count_humans (plan); i < plan->n_contestants; i++)
    if (countdown_opponent_play (plan->contestants[i].computer, search, g_rand_int (rand),
                                 &working))
      declared[i] = countdown_working_get_value (&working).numerator;
  return g_variant_new_fixed_array (G_VARIANT_TYPE_UINT64, declared, plan->n_contestants,
                                    sizeof *declared);
}

static char *
find_answer_keys (CountdownSearch *search)
{
  CountdownWorking closest;
  CountdownAppraisal appraisal;

  if (!countdown_solve_closest (search, &closest) ||
      !countdown_appraise (search, countdown_working_get_value (&closest).numerator, &appraisal))
    return g_strdup ("");
  return countdown_working_to_keys (&appraisal.easiest);
}

static gboolean
is_cancelled (gpointer cancellable)
{
  return g_cancellable_is_cancelled (cancellable);
}

static void
deal (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  const Order *order = task_data;
  g_autoptr (GRand) rand = g_rand_new_with_seed_array ((guint32[]){ order->seed, order->round }, 2);
  CountdownBoard board = order->board.n_tiles > 0
                             ? order->board
                             : countdown_deal (order->plan.rules, order->n_large, rand);
  CountdownSetup setup = countdown_setup_for_board (&board);
  g_autoptr (CountdownSearch) search = countdown_search_new_for_board (&board);
  g_autofree char *link = countdown_link_format (&setup);
  g_autofree char *keys = NULL;
  GVariant *arguments;

  countdown_search_set_stop (search, is_cancelled, cancellable);
  keys = find_answer_keys (search);
  arguments = g_variant_new ("(us@ats)", order->round, link,
                             play_computers (&order->plan, search, rand), keys);
  g_task_return_pointer (task, g_variant_ref_sink (arguments), (GDestroyNotify) g_variant_unref);
}

/* Prepares this round on @board, or if that is NULL, on a new one with @n_large large tiles. */
void
countdown_match_deal_async (const CountdownMatchState *state,
                            const CountdownBoard *board,
                            int n_large,
                            CountdownScheduler *scheduler,
                            GCancellable *cancellable,
                            GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Order order = { state->plan, state->seed, state->scorecards->len, .n_large = n_large };

  if (board != NULL)
    order.board = *board;
  g_task_set_source_tag (task, countdown_match_deal_async);
  g_task_set_task_data (task, g_memdup2 (&order, sizeof order), g_free);
  countdown_scheduler_run (scheduler, task, deal);
}

/* Returns the arguments of a "deal" event, or NULL if it was cancelled. */
GVariant *
countdown_match_deal_finish (GAsyncResult *result)
{
  return g_task_propagate_pointer (G_TASK (result), NULL);
}
