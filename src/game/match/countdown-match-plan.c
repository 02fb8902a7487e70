/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "game/match/countdown-match-plan.h"

#include <glib/gi18n.h>

/* The name of a human who has not given one. */
char *
countdown_match_get_usual_name (guint index)
{
  return g_strdup_printf (_ ("Player %u"), index + 1);
}

static void
add_contestant (CountdownMatchPlan *plan, const char *name, CountdownOpponent computer)
{
  CountdownContestant *contestant = &plan->contestants[plan->n_contestants];
  g_autofree char *usual = countdown_match_get_usual_name (plan->n_contestants);

  plan->n_contestants++;
  contestant->computer = computer;
  countdown_name_parse (&contestant->name, name, NULL);
  if (contestant->name.text[0] == '\0')
    countdown_name_parse (&contestant->name, usual, NULL);
}

/* Reads the remembered set-up. Two or more humans always play on paper. */
CountdownMatchPlan
countdown_match_plan_load (GSettings *settings, const CountdownRules *rules, guint seconds)
{
  g_auto (GStrv) names = g_settings_get_strv (settings, "match-names");
  guint n_humans = g_settings_get_uint (settings, "match-humans");
  CountdownMatchPlan plan = { .n_rounds = g_settings_get_uint (settings, "match-rounds"),
                              .rules = rules,
                              .seconds = seconds,
                              .on_paper = n_humans > 1 ||
                                          g_settings_get_boolean (settings, "match-on-paper") };

  for (guint i = 0; i < n_humans; i++)
    add_contestant (&plan, i < g_strv_length (names) ? names[i] : "", COUNTDOWN_OPPONENT_NONE);
  for (guint i = COUNTDOWN_OPPONENT_NOVICE; i < COUNTDOWN_N_OPPONENTS; i++)
    {
      g_autofree char *key = g_strconcat ("match-", countdown_opponent_get_id (i), NULL);

      if (g_settings_get_boolean (settings, key))
        add_contestant (&plan, countdown_opponent_get_name (i), i);
    }
  return plan;
}
