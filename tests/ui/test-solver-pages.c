/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <gtk/gtk.h>

#include "core/checker.h"
#include "core/rules/countdown-board.h"
#include "game/round/countdown-analysis.h"
#include "ui/harness.h"

static void
test_solve_and_step (void)
{
  Harness h = harness_open ();

  solve_board (&h, "100 75 50 25 6 3 952");
  wait_for_text (&h, "2 distinct solutions");
  assert_shows (&h, "952 in 5 steps");
  assert_shows (&h, "Step 0 of 5");
  solve_board (&h, "3 7 6 2 1 7 824");
  wait_for_text (&h, "No exact answer: 826 is closest, 2 away, in 5 steps");
  solve_board (&h, "100 75 75");
  wait_for_text (&h, "75 is already a tile");
  harness_close (&h);
}

static void
test_cancel_and_continue (void)
{
  g_autoptr (CountdownAnalysis) analysis = countdown_analysis_new ();
  CountdownBoard board = board_from ("1 2 3 4 5 6 7 8 9999");

  countdown_analysis_start (analysis, &board);
  countdown_analysis_cancel (analysis);
  settle ();
  g_assert_false (countdown_analysis_is_running (analysis));
  g_assert_false (countdown_analysis_is_solved (analysis));
  countdown_analysis_resume (analysis);
  while (!countdown_analysis_is_solved (analysis))
    g_main_context_iteration (NULL, TRUE);
  assert_legal (&board, countdown_analysis_get_best (analysis));
}

int
main (int argc, char **argv)
{
  init_widget_tests (&argc, &argv);
  g_test_add_func ("/solver-pages/solve-and-step", test_solve_and_step);
  g_test_add_func ("/solver-pages/cancel-and-continue", test_cancel_and_continue);
  return g_test_run ();
}
