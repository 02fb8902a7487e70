/* SPDX-License-Identifier: MIT */

/* What was stored in format 2 opens whole. The figures are those that the window showed. */

#include "config.h"

#include <glib/gstdio.h>
#include <string.h>

#include "game/match/countdown-match-archive.h"
#include "game/store-fixtures.h"
#include "game/store/countdown-past-round.h"

#define LAST_DAY 20261231
#define N_ROWS 13
#define MATCH_FILE "0001798711403168802.7ea4f650-57eb-4d42-8ebd-161aa8ce3db6-0.journal"

static void
open_history (Home *home)
{
  write_fixture (home, "history-2.sql");
  restart (home);
  g_assert_cmpuint (home->n_messages, ==, 0);
}

static CountdownPastRound *
load_round (GListModel *rounds, guint id)
{
  CountdownPastRound *item = g_list_model_get_item (rounds, N_ROWS - id);

  while (!countdown_past_round_is_loaded (item))
    g_main_context_iteration (NULL, TRUE);
  return item;
}

static void
test_totals (Home *home, gconstpointer data)
{
  g_autoptr (GVariant) champions = NULL;
  CountdownTotals totals;
  guint wins = 0;

  open_history (home);
  totals = countdown_store_get_totals (home->store, CLASSIC);
  g_assert_cmpuint (totals.points, ==, 300);
  g_assert_cmpuint (totals.points_on_offer, ==, 310);
  g_assert_cmpuint (totals.exact, ==, 22);
  g_assert_cmpuint (totals.against[COUNTDOWN_OPPONENT_CONTENDER].lost, ==, 1);
  assert_totals (home, 42);

  totals = countdown_store_get_television_totals (home->store, CLASSIC);
  g_assert_cmpuint (totals.against[COUNTDOWN_OPPONENT_CHAMPION].lost, ==, 1);
  g_assert_cmpuint (countdown_store_count_failed_proofs (home->store, CLASSIC), ==, 1);

  champions = countdown_store_get_arena_wins (home->store);
  g_assert_true (g_variant_lookup (champions, "Zoë", "u", &wins));
  g_assert_cmpuint (wins, ==, 1);
}

static void
test_progress (Home *home, gconstpointer data)
{
  CountdownDailyResult results[COUNTDOWN_N_DAILY_BOARDS];
  CountdownStore *store;

  open_history (home);
  store = home->store;
  g_assert_cmpfloat (countdown_store_get_rating (store, CLASSIC).rating, ==, 1180.5);
  g_assert_cmpuint (countdown_store_get_tallies (store, CLASSIC).all.played, ==, 7);
  g_assert_cmpint (countdown_store_get_bests (store, CLASSIC, FALSE).fastest, ==, 2309322);
  g_assert_cmpuint (
      countdown_store_get_rush (store, CLASSIC, COUNTDOWN_RUSH_SPRINT, LAST_DAY).today, ==, 2);
  g_assert_cmpuint (countdown_store_get_daily (store, LAST_DAY, results), ==, 1);
  g_assert_cmpint (results[0].time_taken, ==, 351100);
  g_assert_cmpuint (countdown_store_count_due (store, CLASSIC, COUNTDOWN_ANY_IDEA, 20270101), ==,
                    1);
  g_assert_cmpuint (countdown_store_count_due (store, CLASSIC, COUNTDOWN_ANY_IDEA, 20270103), ==,
                    2);
}

static void
test_rounds (Home *home, gconstpointer data)
{
  g_autoptr (GListModel) rounds = NULL;
  g_autoptr (CountdownPastRound) hinted = NULL;
  g_autoptr (CountdownPastRound) timed_out = NULL;
  g_autoptr (CountdownPastRound) unproved = NULL;
  const CountdownRecord *record;

  open_history (home);
  rounds = list_rounds (home);
  g_assert_cmpuint (g_list_model_get_n_items (rounds), ==, N_ROWS);

  hinted = load_round (rounds, 5);
  record = countdown_past_round_get_record (hinted);
  g_assert_true (record->hinted && countdown_working_is_exact (&record->played));
  g_assert_cmpint (record->opponent_value, ==, 343);
  g_assert_nonnull (strstr (record->moves, "1488 play 1*2 2\n1603 undo 1\n2331 hint 1\n"));

  timed_out = load_round (rounds, 6);
  record = countdown_past_round_get_record (timed_out);
  g_assert_true (record->timed_out);
  g_assert_cmpuint (record->setup.seed, ==, 3656251101);
  g_assert_cmpuint (record->opponent_points, ==, 10);

  unproved = load_round (rounds, 7);
  record = countdown_past_round_get_record (unproved);
  g_assert_true (record->television && !record->declared);
  g_assert_cmpint (record->claimed, ==, 467);
}

static void
test_match (Home *home, gconstpointer data)
{
  g_autofree char *folder = g_strconcat (home->path, ".matches", NULL);
  g_autofree char *path = g_build_filename (folder, MATCH_FILE, NULL);
  g_autofree char *journal = read_fixture ("match-2.journal");
  g_autoptr (GPtrArray) matches = NULL;
  const CountdownMatchState *match;

  g_assert_no_errno (g_mkdir (folder, 0700));
  g_assert_true (g_file_set_contents (path, journal, -1, NULL));
  open_history (home);
  matches = countdown_match_archive_list (home->store, "");
  g_assert_cmpuint (matches->len, ==, 1);

  match = matches->pdata[0];
  g_assert_cmpint (match->phase, ==, COUNTDOWN_MATCH_OVER);
  g_assert_cmpstr (match->plan.contestants[0].name.text, ==, "Zoë");
  g_assert_cmpuint (countdown_match_state_get_total (match, 0), ==, 7);
  g_assert_cmpuint (countdown_match_state_get_total (match, 1), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_home_test ("/format-2/totals", test_totals);
  add_home_test ("/format-2/progress", test_progress);
  add_home_test ("/format-2/rounds", test_rounds);
  add_home_test ("/format-2/match", test_match);
  return g_test_run ();
}
