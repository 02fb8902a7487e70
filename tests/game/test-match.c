/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/checker.h"
#include "core/rules/countdown-board.h"
#include "game/fixtures.h"
#include "game/match/countdown-match.h"
#include "game/match/countdown-sheet.h"
#include "game/modes/countdown-profile.h"
#include "game/round/countdown-round.h"
#include "game/round/countdown-workbench.h"

static CountdownMatch *
start (guint n_humans, guint n_rounds, const char *computer)
{
  g_autoptr (CountdownProfile) profile = profile_new ();
  GSettings *settings = countdown_profile_get_settings (profile);

  g_settings_set_uint (settings, "match-humans", n_humans);
  g_settings_set_uint (settings, "match-rounds", n_rounds);
  if (computer != NULL)
    g_settings_set_boolean (settings, computer, TRUE);
  return countdown_profile_start_match (profile);
}

static CountdownRound *
play (CountdownMatch *match)
{
  CountdownBoard board = board_from ("75 25 10 9 6 3 756");

  countdown_match_play (match, &board);
  countdown_round_begin (countdown_match_get_round (match), 0);
  return countdown_match_get_round (match);
}

static void
declare (CountdownMatch *match, guint a, guint b, guint c)
{
  if (countdown_match_get_phase (match) == COUNTDOWN_MATCH_CHOOSING)
    countdown_round_declare (play (match));
  g_assert_cmpint (countdown_match_get_phase (match), ==, COUNTDOWN_MATCH_DECLARING);
  countdown_match_declare (match, (guint[]){ a, b, c });
}

static void
assert_totals (CountdownMatch *match, guint a, guint b, guint c)
{
  g_assert_cmpint (countdown_match_get_phase (match), ==, COUNTDOWN_MATCH_SCORED);
  g_assert_cmpint (countdown_match_get_total (match, 0), ==, a);
  g_assert_cmpint (countdown_match_get_total (match, 1), ==, b);
  g_assert_cmpint (countdown_match_get_total (match, 2), ==, c);
}

static guint
get_prover (CountdownMatch *match)
{
  return countdown_sheet_find_prover (countdown_match_get_last_sheet (match));
}

static void
test_equal_declarations_each_prove_and_score (void)
{
  CountdownMatch *match = start (3, 2, NULL);

  declare (match, 753, 750, 759);
  g_assert_cmpint (get_prover (match), ==, 0);
  countdown_workbench_set_text (countdown_match_get_proof (match), "75*10+6");
  countdown_workbench_play_line (countdown_match_get_proof (match));
  g_assert_cmpint (get_prover (match), ==, 0);
  countdown_workbench_set_text (countdown_match_get_proof (match), "756-3");
  g_assert_cmpint (get_prover (match), ==, 2);
  countdown_match_judge (match, TRUE);
  assert_totals (match, 7, 0, 7);
  countdown_match_continue (match);
  g_assert_cmpint (countdown_match_get_chooser (match), ==, 1);
  g_assert_finalize_object (match);
}

static void
test_a_failed_proof_passes_the_chance_on (void)
{
  g_autoptr (CountdownMatch) match = start (3, 2, NULL);

  declare (match, 750, 756, 700);
  g_assert_cmpint (get_prover (match), ==, 1);
  countdown_match_judge (match, FALSE);
  g_assert_cmpint (get_prover (match), ==, 0);
  countdown_match_judge (match, TRUE);
  assert_totals (match, 5, 0, 0);
  countdown_match_continue (match);
  declare (match, 0, 756, 700);
  countdown_match_judge (match, FALSE);
  assert_totals (match, 5, 0, 0);
}

static void
test_a_slip_can_be_corrected_even_at_the_end (void)
{
  g_autoptr (CountdownMatch) match = start (3, 1, NULL);

  declare (match, 756, 0, 0);
  countdown_match_judge (match, TRUE);
  countdown_match_continue (match);
  g_assert_cmpint (countdown_match_get_phase (match), ==, COUNTDOWN_MATCH_OVER);
  countdown_match_correct (match);
  declare (match, 0, 756, 0);
  countdown_match_judge (match, FALSE);
  countdown_match_correct (match);
  declare (match, 0, 756, 0);
  countdown_match_judge (match, TRUE);
  assert_totals (match, 0, 10, 0);
}

static void
test_sudden_death_is_among_the_leaders (void)
{
  g_autoptr (CountdownMatch) match = start (3, 1, NULL);

  declare (match, 0, 756, 756);
  countdown_match_judge (match, TRUE);
  countdown_match_judge (match, TRUE);
  countdown_match_continue (match);
  declare (match, 756, 0, 0);
  assert_totals (match, 0, 10, 10);
  countdown_match_continue (match);
  declare (match, 756, 750, 751);
  countdown_match_judge (match, TRUE);
  assert_totals (match, 0, 10, 17);
  countdown_match_continue (match);
  g_assert_cmpint (countdown_match_get_phase (match), ==, COUNTDOWN_MATCH_OVER);
  g_assert_cmpint (countdown_match_count_rounds (match), ==, 3);
}

static void
test_alone_on_the_workbench (void)
{
  g_autoptr (CountdownMatch) match = start (1, 1, "match-champion");

  CountdownRound *round = play (match);

  g_assert_cmpint (countdown_match_get_total (match, 1), ==, 0);
  play_keys (countdown_round_get_workbench (round), "1*3+5");
  assert_totals (match, 10,
                 countdown_match_get_last_sheet (match)->entries[1].declared == 756 ? 10 : 0, 0);
  g_assert_false (countdown_match_can_correct (match));
}

static void
test_declarations_as_typed (void)
{
  static const char *const nothing[] = { "", " ", "-", "–", "0" };
  guint declared;

  for (guint i = 0; i < G_N_ELEMENTS (nothing); i++)
    {
      g_assert_true (countdown_declaration_parse (nothing[i], &declared, NULL));
      g_assert_cmpint (declared, ==, 0);
    }
  g_assert_true (countdown_declaration_parse (" ７５６ ", &declared, NULL));
  g_assert_cmpint (declared, ==, 756);
  g_assert_false (countdown_declaration_parse ("75six", &declared, NULL));
  g_assert_false (countdown_declaration_parse ("100000", &declared, NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/match/equal-declarations-each-prove-and-score",
                   test_equal_declarations_each_prove_and_score);
  g_test_add_func ("/match/a-failed-proof-passes-the-chance-on",
                   test_a_failed_proof_passes_the_chance_on);
  g_test_add_func ("/match/a-slip-can-be-corrected-even-at-the-end",
                   test_a_slip_can_be_corrected_even_at_the_end);
  g_test_add_func ("/match/sudden-death-is-among-the-leaders",
                   test_sudden_death_is_among_the_leaders);
  g_test_add_func ("/match/alone-on-the-workbench", test_alone_on_the_workbench);
  g_test_add_func ("/match/declarations-as-typed", test_declarations_as_typed);

  return g_test_run ();
}
