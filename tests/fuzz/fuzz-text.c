/* SPDX-License-Identifier: MIT */

/* A libFuzzer target for the readers of typed sums and links: whatever is read must print as text
 * that reads back the same.
 */

#include "config.h"

#include <glib.h>

#include "core/countdown-board.h"
#include "core/countdown-link.h"
#include "core/countdown-rules.h"
#include "core/countdown-sum.h"
#include "core/countdown-working.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

static void
try_sum (const CountdownRules *rules, const char *text)
{
  CountdownBoard board = { rules, 8, { 1, 2, 3, 3, 8, 75, 999, 999 }, 24 };
  g_autofree char *steps = NULL;
  CountdownWorking first;
  CountdownWorking second;

  countdown_working_init (&first, &board);
  second = first;
  if (!countdown_sum_play (&first, text, NULL))
    return;

  steps = countdown_working_to_string (&first, ";");
  g_assert_true (countdown_sum_play (&second, steps, NULL));
  g_assert_cmpint (second.n_steps, ==, first.n_steps);
}

static void
try_link (const char *text)
{
  g_autofree char *link = NULL;
  g_autofree char *again = NULL;
  CountdownSetup setup;

  if (!countdown_link_parse (text, &setup, NULL))
    return;

  link = countdown_link_format (&setup);
  g_assert_true (countdown_link_parse (link, &setup, NULL));
  again = countdown_link_format (&setup);
  g_assert_cmpstr (again, ==, link);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);

  for (guint i = 0; i < COUNTDOWN_N_RULES; i++)
    try_sum (countdown_rules_get (i), text);
  try_link (text);
  return 0;
}
