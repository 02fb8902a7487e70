/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <gio/gio.h>

#include "core/rules/countdown-opponent.h"
#include "core/rules/countdown-working.h"
#include "core/solver/countdown-solver.h"
#include "core/text/countdown-link.h"
#include "game/fixtures.h"
#include "game/modes/countdown-profile.h"
#include "game/round/countdown-round.h"
#include "game/store/countdown-statistics.h"

/* Takes @round, and ends it with the best answer or with none. */
static void
play (CountdownRound *round, gboolean well)
{
  CountdownWorking best;

  countdown_round_begin (round, 0);
  countdown_solve (&countdown_round_get_setup (round)->board, &best);
  if (well)
    play_working (countdown_round_get_workbench (round), &best);
  countdown_round_declare (round);
  g_assert_finalize_object (round);
}

static void
test_totals (void)
{
  g_autoptr (CountdownProfile) profile = profile_new ();
  GSettings *store = countdown_profile_get_statistics (profile, COUNTDOWN_RULES_CLASSIC);
  CountdownSetup setup = setup_from ("100 75 175");
  CountdownStatistics totals;

  play (countdown_profile_deal_seeded (profile, 42), TRUE);
  play (countdown_profile_deal_seeded (profile, 42), TRUE);
  play (countdown_profile_replay (profile, &setup), TRUE);
  g_settings_set_string (countdown_profile_get_settings (profile), "opponent", "champion");
  play (countdown_profile_deal_seeded (profile, 42), FALSE);
  totals = countdown_statistics_load (store);
  g_assert_cmpint (totals.rounds, ==, 3);
  g_assert_cmpint (totals.points, ==, 20);
  g_assert_cmpint (totals.points_on_offer, ==, 30);
  g_assert_cmpint (totals.exact, ==, 2);
  g_assert_cmpint (totals.streak, ==, 0);
  g_assert_cmpint (totals.longest_streak, ==, 2);
  g_assert_cmpint (totals.records[COUNTDOWN_OPPONENT_CHAMPION].lost, ==, 1);
  countdown_statistics_reset (store);
  totals = countdown_statistics_load (store);
  g_assert_cmpmem (&totals, sizeof totals, &(CountdownStatistics){ 0 }, sizeof totals);
}

static void
test_wild_values_do_no_harm (void)
{
  g_autoptr (CountdownProfile) profile = profile_new ();
  GSettings *store = countdown_profile_get_statistics (profile, COUNTDOWN_RULES_CLASSIC);
  CountdownStatistics totals;

  g_settings_set_uint (store, "points", G_MAXUINT);
  g_settings_set_uint (store, "exact", 500);
  g_settings_set_uint (store, "streak", 9);
  play (countdown_profile_deal_seeded (profile, 42), TRUE);
  totals = countdown_statistics_load (store);
  g_assert_cmpuint (totals.points, ==, G_MAXUINT);
  g_assert_cmpint (countdown_statistics_percent (totals.points, totals.points_on_offer), ==, 100);
  g_assert_cmpint (countdown_statistics_percent (totals.exact, totals.rounds), ==, 100);
  g_assert_cmpint (totals.streak, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/statistics/totals", test_totals);
  g_test_add_func ("/statistics/wild-values-do-no-harm", test_wild_values_do_no_harm);
  return g_test_run ();
}
