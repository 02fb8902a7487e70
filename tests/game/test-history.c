/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sqlite3.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "core/checker.h"
#include "core/coach/countdown-technique.h"
#include "core/deal/countdown-daily.h"
#include "core/rules/countdown-board.h"
#include "core/rules/countdown-rules.h"
#include "core/rules/countdown-working.h"
#include "core/solver/countdown-solver.h"
#include "game/fixtures.h"
#include "game/modes/countdown-profile.h"
#include "game/round/countdown-round.h"
#include "game/round/countdown-scheduler.h"
#include "game/store/countdown-database.h"
#include "game/store/countdown-history.h"
#include "game/store/countdown-statistics.h"

#define DAY (24 * 60 * 60)
#define CLASSIC countdown_rules_get (COUNTDOWN_RULES_CLASSIC)

/* Takes @round. */
static CountdownBoard
finish (CountdownRound *round, gboolean solve)
{
  CountdownBoard board = countdown_round_get_setup (round)->board;
  CountdownWorking best;

  countdown_solve (&board, &best);
  countdown_round_begin (round, 0);
  if (solve)
    play_working (countdown_round_get_workbench (round), &best);
  countdown_round_declare (round);
  g_object_unref (round);
  return board;
}

static guint
count_rounds (CountdownProfile *profile)
{
  g_autoptr (GArray) ids = countdown_history_list (countdown_profile_get_history (profile));

  return ids->len;
}

static guint
count_due (CountdownProfile *profile)
{
  g_autoptr (GArray) ids = countdown_history_list_due (countdown_profile_get_history (profile),
                                                       CLASSIC, COUNTDOWN_ANY_TECHNIQUE,
                                                       countdown_profile_get_today (profile));

  return ids->len;
}

static double
get_rating (CountdownProfile *profile, CountdownRulesId rules)
{
  return countdown_history_get_rating (countdown_profile_get_history (profile),
                                       countdown_rules_get (rules))
      .rating;
}

static void
remove_folder (gpointer data)
{
  g_autofree char *folder = data;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    {
      g_autofree char *path = g_build_filename (folder, name, NULL);

      g_assert_no_errno (g_remove (path));
    }
  g_assert_no_errno (g_rmdir (folder));
}

/* In a folder that lasts for one test. G_TEST_OPTION_ISOLATE_DIRS leaks in GLib 2.74. */
static char *
path_new (void)
{
  char *folder = g_dir_make_tmp ("history-XXXXXX", NULL);

  g_test_queue_destroy (remove_folder, folder);
  return g_build_filename (folder, "history.sqlite", NULL);
}

static void
test_ratings_are_apart_and_ignore_hints (void)
{
  g_autoptr (CountdownProfile) profile = profile_new ();
  CountdownRound *hinted = countdown_profile_practise (profile, CLASSIC, COUNTDOWN_ANY_TECHNIQUE);
  CountdownRound *round = countdown_profile_deal (profile);

  countdown_round_begin (hinted, 0);
  g_free (countdown_round_hint (hinted));
  countdown_round_declare (hinted);
  g_object_unref (hinted);
  countdown_round_begin (round, 0);
  g_free (countdown_round_hint (round));
  countdown_round_declare (round);
  g_object_unref (round);
  g_assert_cmpint (get_rating (profile, COUNTDOWN_RULES_CLASSIC), ==, 1300);
  g_assert_cmpint (countdown_statistics_load (
                       countdown_profile_get_statistics (profile, COUNTDOWN_RULES_CLASSIC))
                       .rounds,
                   ==, 0);
  g_assert_cmpint (count_rounds (profile), ==, 2);
  finish (countdown_profile_practise (profile, CLASSIC, COUNTDOWN_ANY_TECHNIQUE), TRUE);
  finish (countdown_profile_practise (profile, countdown_rules_get (COUNTDOWN_RULES_24),
                                      COUNTDOWN_ANY_TECHNIQUE),
          FALSE);
  g_assert_cmpfloat (1300, <, get_rating (profile, COUNTDOWN_RULES_CLASSIC));
  g_assert_cmpfloat (get_rating (profile, COUNTDOWN_RULES_24), <, 1300);
}

static void
test_variants_keep_their_own_records (void)
{
  g_autoptr (CountdownProfile) profile = profile_new ();

  g_settings_set_string (countdown_profile_get_settings (profile), "rules", "awkward");
  finish (countdown_profile_deal (profile), TRUE);
  g_assert_cmpint (countdown_statistics_load (
                       countdown_profile_get_statistics (profile, COUNTDOWN_RULES_CLASSIC))
                       .rounds,
                   ==, 0);
  g_assert_cmpint (countdown_statistics_load (
                       countdown_profile_get_statistics (profile, COUNTDOWN_RULES_AWKWARD))
                       .rounds,
                   ==, 1);
  g_assert_cmpint (
      countdown_profile_get_seconds (profile, countdown_rules_get (COUNTDOWN_RULES_JUNIOR)), ==, 0);
  g_assert_cmpint (
      countdown_profile_get_seconds (profile, countdown_rules_get (COUNTDOWN_RULES_LONG)), ==, 60);
}

static void
test_missed_boards_return_later_and_later (void)
{
  static const guint waits[] = { 1, 3, 7, 21 };
  g_autoptr (CountdownProfile) profile = profile_new ();
  CountdownScheduler *time = countdown_profile_get_scheduler (profile);
  CountdownBoard missed = finish (
      countdown_profile_practise (profile, CLASSIC, COUNTDOWN_ANY_TECHNIQUE), FALSE);
  double rating = get_rating (profile, COUNTDOWN_RULES_CLASSIC);

  for (guint i = 0; i < G_N_ELEMENTS (waits); i++)
    {
      pass_time (time, (waits[i] - 1) * DAY);
      g_assert_cmpint (count_due (profile), ==, 0);
      pass_time (time, DAY);
      g_assert_cmpint (count_due (profile), ==, 1);
      g_assert_cmpint (
          finish (countdown_profile_practise (profile, CLASSIC, COUNTDOWN_ANY_TECHNIQUE), TRUE)
              .target,
          ==, missed.target);
    }
  pass_time (time, 400 * DAY);
  g_assert_cmpint (count_due (profile), ==, 0);
  g_assert_cmpint (get_rating (profile, COUNTDOWN_RULES_CLASSIC), ==, rating);
}

static void
test_daily_streak (void)
{
  g_autoptr (CountdownProfile) profile = profile_new ();
  CountdownDatabase *history = countdown_profile_get_history (profile);
  CountdownOutcome outcomes[COUNTDOWN_N_DAILY_BOARDS];
  CountdownDay first = countdown_profile_get_today (profile);

  for (guint i = 0; i < 2 * COUNTDOWN_N_DAILY_BOARDS; i++)
    {
      finish (countdown_profile_play_daily (profile, countdown_profile_get_today (profile), i % 5),
              i != 1);
      pass_time (countdown_profile_get_scheduler (profile), i % 5 == 4 ? DAY : 0);
    }
  finish (countdown_profile_play_daily (profile, first, 1), TRUE);
  for (guint i = 0; i < COUNTDOWN_N_DAILY_BOARDS; i++)
    finish (countdown_profile_play_daily (profile, countdown_day_add (first, -1), i), TRUE);

  g_assert_cmpint (countdown_history_get_daily (history, first, outcomes), ==,
                   COUNTDOWN_N_DAILY_BOARDS);
  g_assert_cmpint (outcomes[0], ==, COUNTDOWN_OUTCOME_SOLVED);
  g_assert_cmpint (outcomes[1], ==, COUNTDOWN_OUTCOME_MISSED);
  g_assert_cmpint (countdown_history_get_streak (history, countdown_day_add (first, 2)), ==, 2);
  g_assert_cmpint (countdown_history_get_streak (history, countdown_day_add (first, 3)), ==, 0);
}

static void
test_version_1_opens (void)
{
  g_autofree char *path = path_new ();
  g_autofree char *sql = NULL;
  g_autofree char *csv = NULL;
  g_autoptr (CountdownProfile) profile = profile_at (path);
  CountdownDatabase *history = countdown_profile_get_history (profile);
  sqlite3 *handle;
  CountdownPastRound past;
  CountdownOutcome outcomes[COUNTDOWN_N_DAILY_BOARDS];

  g_assert_true (g_file_get_contents (g_test_get_filename (G_TEST_DIST, "history-1.sql", NULL),
                                      &sql, NULL, NULL));
  sqlite3_open (path, &handle);
  g_assert_cmpint (sqlite3_exec (handle, sql, NULL, NULL, NULL), ==, SQLITE_OK);
  sqlite3_close (handle);
  g_assert_true (countdown_history_get_round (history, 1, &past));
  g_assert_cmpint (assert_legal (&past.played.board, &past.played), ==, 759);
  g_assert_cmpint (get_rating (profile, COUNTDOWN_RULES_CLASSIC), ==, 1180);
  g_assert_cmpint (count_due (profile), ==, 1);
  g_assert_cmpint (countdown_history_get_daily (history, 20260227, outcomes), ==, 1);
  g_assert_cmpint (countdown_history_get_tallies (history, CLASSIC).by_large[2].played, ==, 1);
  csv = countdown_history_to_csv (history);
  g_assert_nonnull (strstr (
      csv,
      "\r\n2026-02-27T10:00:00Z,round,classic,75 25 10 9 6 3,756,3,7,0,0,nearest-multiple,1128,\r\n"));
  finish (countdown_profile_deal (profile), TRUE);
  g_assert_cmpint (count_rounds (profile), ==, 4);
}

/* Plays on at @path, and expects one message. */
static void
play_through_trouble (const char *path, guint n_before)
{
  g_autoptr (CountdownProfile) profile = profile_at (path);
  guint n_messages = 0;

  count_emissions (countdown_profile_get_history (profile), "trouble", &n_messages);
  for (guint i = 0; i < 3; i++)
    finish (countdown_profile_deal (profile), TRUE);
  g_assert_cmpint (n_messages, ==, 1);
  g_assert_cmpint (count_rounds (profile), ==, n_before + 3);
}

static void
assert_content (const char *path, const char *expected, gsize length)
{
  g_autofree char *content = NULL;
  gsize actual;

  g_assert_true (g_file_get_contents (path, &content, &actual, NULL));
  g_assert_cmpmem (content, actual, expected, length);
}

static void
store_round (const char *path)
{
  g_autoptr (CountdownProfile) profile = profile_at (path);

  finish (countdown_profile_deal (profile), TRUE);
}

static void
test_damaged_files_are_set_aside (void)
{
  g_autofree char *path = path_new ();

  for (guint i = 0; i < 2; i++)
    {
      g_autofree char *aside = g_strdup_printf ("%s.damaged-%u", path, i + 1);
      g_autofree char *content = NULL;
      gsize length;

      store_round (path);
      g_file_get_contents (path, &content, &length, NULL);
      /* First the header, then only the tables. */
      memset (content + i * 4096, 'x', length - i * 4096);
      g_file_set_contents (path, content, (gssize) length, NULL);
      play_through_trouble (path, 0);
      assert_content (aside, content, length);
    }
}

static void
test_newer_files_are_left_alone (void)
{
  g_autofree char *path = path_new ();
  g_autofree char *content = NULL;
  sqlite3 *handle;
  gsize length;

  store_round (path);
  sqlite3_open (path, &handle);
  sqlite3_exec (handle, "PRAGMA user_version = 999", NULL, NULL, NULL);
  sqlite3_close (handle);
  g_file_get_contents (path, &content, &length, NULL);
  play_through_trouble (path, 0);
  assert_content (path, content, length);
}

static void
test_play_goes_on_without_room_or_folder (void)
{
  g_autofree char *path = path_new ();
  g_autofree char *under_a_file = g_build_filename (path, "history.sqlite", NULL);

  struct rlimit limit;
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
      g_test_trap_assert_passed ();
      return;
    }

  store_round (path);
  play_through_trouble (under_a_file, 0);
  (void) signal (SIGXFSZ, SIG_IGN);
  getrlimit (RLIMIT_FSIZE, &limit);
  limit.rlim_cur = 100;
  setrlimit (RLIMIT_FSIZE, &limit);
  play_through_trouble (path, 1);
}

static void
test_a_kill_loses_no_finished_round (void)
{
  g_autofree char *path = path_new ();
  guint n_finished = 0;

  for (guint i = 0; i < 12; i++)
    {
      g_autoptr (CountdownProfile) profile = profile_at (path);
      int ends[2];
      char byte;
      pid_t child;

      g_assert_cmpint (pipe (ends), ==, 0);
      child = fork ();
      if (child == 0)
        for (;;)
          {
            finish (countdown_profile_deal (profile), TRUE);
            g_assert_cmpint (write (ends[1], "", 1), ==, 1);
          }

      close (ends[1]);
      g_assert_cmpint (read (ends[0], &byte, 1), ==, 1);
      g_usleep (700 * i);
      kill (child, SIGKILL);
      waitpid (child, NULL, 0);
      for (n_finished++; read (ends[0], &byte, 1) == 1;)
        n_finished++;
      close (ends[0]);
      g_assert_cmpfloat (n_finished, <=, count_rounds (profile));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/ratings-are-apart-and-ignore-hints",
                   test_ratings_are_apart_and_ignore_hints);
  g_test_add_func ("/history/variants-keep-their-own-records",
                   test_variants_keep_their_own_records);
  g_test_add_func ("/history/missed-boards-return-later-and-later",
                   test_missed_boards_return_later_and_later);
  g_test_add_func ("/history/daily-streak", test_daily_streak);
  g_test_add_func ("/history/version-1-opens", test_version_1_opens);
  g_test_add_func ("/history/damaged-files-are-set-aside", test_damaged_files_are_set_aside);
  g_test_add_func ("/history/newer-files-are-left-alone", test_newer_files_are_left_alone);
  g_test_add_func ("/history/play-goes-on-without-room-or-folder",
                   test_play_goes_on_without_room_or_folder);
  g_test_add_func ("/history/a-kill-loses-no-finished-round", test_a_kill_loses_no_finished_round);

  return g_test_run ();
}
