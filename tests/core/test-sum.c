/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib.h>

#include "core/checker.h"
#include "core/countdown-board.h"
#include "core/countdown-dealer.h"
#include "core/countdown-expression.h"
#include "core/countdown-number.h"
#include "core/countdown-rules.h"
#include "core/countdown-sum.h"
#include "core/countdown-working.h"

static void
check (const char *board_text, const char *sum, gint64 value, const char *reason)
{
  CountdownBoard board = board_from (board_text);
  g_autoptr (GError) error = NULL;
  CountdownWorking working;

  countdown_sum_check (&board, sum, &working, &error);
  g_assert_cmpstr (error != NULL ? error->message : NULL, ==, reason);
  if (reason == NULL)
    g_assert_cmpint (assert_legal (&board, &working), ==, value);
}

static void
test_as_people_type (void)
{
  static const char *const sums[] = { "(75+9)*(6+3)",
                                      " ( 75 + 9 ) × [6 + 3] = 756",
                                      "756={75+9}(6+3)",
                                      "（７５＋９）Ｘ(6+3)=",
                                      "=75·10+6",
                                      "75x10=750; 750+6",

                                      "75 * 10\r\n750 + 6 = 756\n",
                                      "9(75+6+3)",
                                      "75*10, 9–3=6, 750+6",
                                      "75*10+9−3",
                                      "(10*6+75:25)*(9+3)" };
  for (guint i = 0; i < G_N_ELEMENTS (sums); i++)
    check ("75 25 10 9 6 3 756", sums[i], 756, NULL);
}

static void
test_refusals_name_the_cause (void)
{
  static const char *const cases[][2] = {
    { "75/10*6", "75 ÷ 10 is not a whole number" },
    { "3-6+75", "3 − 6 is not above zero" },
    { "75+8", "There is no tile 8" },
    { "-3+75", "There is no tile −3" },
    { "6*6", "There is no 6 left: a tile can be used only once" },
    { "(6+3)*9*9", "There is no 9 left: a tile can be used only once" },
    { "75*10=751", "75 × 10 is 750, not 751" },
    { "6^3", "Cannot read the sum from “^3”" },
    { "75 10", "Cannot read the sum from “10”" },
    { "(75+9]", "The bracket “(” is not closed" },
    { "75+", "A number is missing at the end" },
    { " ; ", "The sum is empty" },

    { "6+3=3*3", "One side of “=” must be just the result. Put “;” between steps" },
    { "\xff", "The text is not valid UTF-8" },
    { "99999999999999999999", "999999999999… is too large: the limit is about 9 × 10¹⁸" },
  };
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    check ("75 25 10 9 6 3 756", cases[i][0], 0, cases[i][1]);
}

static void
test_limits (void)
{
  g_autofree char *opening = g_strnfill (32, '(');
  g_autofree char *closing = g_strnfill (32, ')');
  g_autofree char *deep = g_strdup_printf ("%s6%s", opening, closing);
  g_autofree char *deeper = g_strdup_printf ("(%s)", deep);
  g_autofree char *blanks = g_strnfill (4097, ' ');

  check ("6 3 9", deep, 6, NULL);
  check ("6 3 9", deeper, 0, "Brackets can be at most 32 deep");
  check ("6 3 9", blanks, 0, "The text is longer than the limit of 4096 bytes");
  check ("999 999 999 999 999 999 999 1", "999*999*999*999*999*999*999", 0,
         "994014980014994001 × 999 is too large: the limit is about 9 × 10¹⁸");
}

static void
test_all_or_none (void)
{
  CountdownBoard board = board_from ("75 10 6 756");
  CountdownWorking working;

  countdown_working_init (&working, &board);
  g_assert_false (countdown_sum_play (&working, "75*10; 750/7", NULL));
  g_assert_cmpint (working.n_steps, ==, 0);
}

static void
test_print_then_parse (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (5);

  for (int i = 0; i < 3000; i++)
    {
      CountdownBoard board = countdown_deal (countdown_rules_get (i % COUNTDOWN_N_RULES),
                                             COUNTDOWN_ANY_LARGE, rand);
      CountdownWorking working = play_at_random (&board, 1 + i % 5, rand);
      char *texts[] = { countdown_working_to_string (&working, "\n"),
                        countdown_expression_format_working (&working, COUNTDOWN_SIGNS_ASCII),
                        countdown_expression_format_working (&working, COUNTDOWN_SIGNS_TYPESET) };

      for (guint j = 0; j < G_N_ELEMENTS (texts); j++)
        {
          g_autofree char *text = texts[j];
          CountdownWorking read;

          countdown_working_init (&read, &board);
          g_assert_true (countdown_sum_play (&read, text, NULL));
          g_assert_true (countdown_number_equal (countdown_working_get_value (&read),
                                                 countdown_working_get_value (&working)));
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sum/as-people-type", test_as_people_type);
  g_test_add_func ("/sum/refusals-name-the-cause", test_refusals_name_the_cause);
  g_test_add_func ("/sum/limits", test_limits);
  g_test_add_func ("/sum/all-or-none", test_all_or_none);
  g_test_add_func ("/sum/print-then-parse", test_print_then_parse);
  return g_test_run ();
}
