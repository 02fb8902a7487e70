/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib.h>

#include "core/text/countdown-link.h"
#include "game/fixtures.h"
#include "game/round/countdown-clock.h"
#include "game/round/countdown-round.h"
#include "game/round/countdown-scheduler.h"
#include "game/round/countdown-workbench.h"

#define BOARD "numbers-round://round?tiles=75,25,10,9,6,3&target=756"

static CountdownRound *
begin (CountdownScheduler *time, const char *link, CountdownRoundFlags flags)
{
  CountdownSetup setup = setup_from (link);
  CountdownRound *round = countdown_round_new (&setup, NULL, time);

  countdown_round_begin (round, flags);
  return round;
}

static void
test_time_up_declares_the_closest (void)
{
  g_autoptr (CountdownScheduler) time = fake_time_new ();
  CountdownRound *round = begin (time, BOARD, 0);
  guint n_finished = 0;

  count_emissions (round, "finished", &n_finished);
  play_keys (countdown_round_get_workbench (round), "1*3+4d");
  pass_time (time, 30);
  countdown_round_declare (round);
  play_keys (countdown_round_get_workbench (round), "1*3+5");
  pass_time (time, 30);
  g_assert_cmpint (n_finished, ==, 1);
  g_assert_true (countdown_round_get_result (round)->timed_out);
  g_assert_cmpint (countdown_round_get_result (round)->player.distance, ==, 3);
  g_assert_cmpint (countdown_round_get_result (round)->player.points, ==, 7);
  g_assert_cmpint (countdown_round_get_result (round)->best.working->n_steps, ==, 2);
  g_assert_finalize_object (round);
}

static void
test_reveal_takes_no_time (void)
{
  g_autoptr (CountdownScheduler) time = fake_time_new ();
  g_autoptr (CountdownRound) round = begin (time, BOARD, COUNTDOWN_ROUND_REVEAL);

  play_keys (countdown_round_get_workbench (round), "1");
  g_assert_null (countdown_workbench_get_best (countdown_round_get_workbench (round)));
  pass_time (time, 3);
  g_assert_cmpint (countdown_round_get_state (round), ==, COUNTDOWN_ROUND_PLAYING);
  g_assert_cmpint (countdown_clock_get_remaining (countdown_round_get_clock (round)), ==, 30000000);
  g_assert_false (countdown_round_skip_reveal (round));
}

static void
test_pause_locks_the_board (void)
{
  g_autoptr (CountdownScheduler) time = fake_time_new ();
  g_autoptr (CountdownRound) round = begin (time, BOARD, 0);

  countdown_round_pause (round);
  play_keys (countdown_round_get_workbench (round), "1*3+5");
  pass_time (time, 100);
  g_assert_cmpint (countdown_round_get_state (round), ==, COUNTDOWN_ROUND_PAUSED);
  countdown_round_resume (round);
  pass_time (time, 30);
  g_assert_null (countdown_round_get_result (round)->player.working);
}

static void
test_held_clock (void)
{
  g_autoptr (CountdownScheduler) time = fake_time_new ();
  g_autoptr (CountdownRound) round = begin (time, BOARD, COUNTDOWN_ROUND_HOLD_CLOCK);

  pass_time (time, 100);
  g_assert_cmpint (countdown_round_get_state (round), ==, COUNTDOWN_ROUND_WAITING);
  play_keys (countdown_round_get_workbench (round), "1");
  pass_time (time, 30);
  g_assert_cmpint (countdown_round_get_state (round), ==, COUNTDOWN_ROUND_FINISHED);
}

static void
test_only_the_closer_scores (void)
{
  g_autoptr (CountdownScheduler) time = fake_time_new ();
  g_autoptr (CountdownRound) lost = begin (time, BOARD "&opponent=champion&seed=1", 0);
  g_autoptr (CountdownRound) tied = begin (time, BOARD "&opponent=champion&seed=1", 0);

  play_keys (countdown_round_get_workbench (lost), "1*3+4");
  countdown_round_declare (lost);
  g_assert_cmpint (countdown_round_get_result (lost)->player.points, ==, 0);
  g_assert_cmpint (countdown_round_get_result (lost)->opponent.points, ==, 10);
  play_keys (countdown_round_get_workbench (tied), "1*3+5");
  g_assert_cmpint (countdown_round_get_result (tied)->player.points, ==, 10);
  g_assert_cmpint (countdown_round_get_result (tied)->opponent.points, ==, 10);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/round/time-up-declares-the-closest", test_time_up_declares_the_closest);
  g_test_add_func ("/round/reveal-takes-no-time", test_reveal_takes_no_time);
  g_test_add_func ("/round/pause-locks-the-board", test_pause_locks_the_board);
  g_test_add_func ("/round/held-clock", test_held_clock);
  g_test_add_func ("/round/only-the-closer-scores", test_only_the_closer_scores);
  return g_test_run ();
}
