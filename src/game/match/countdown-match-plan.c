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

  plan.television = !plan.on_paper && !rules->exact_only &&
                    g_settings_get_boolean (settings, "match-television");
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

guint
countdown_match_plan_count_humans (const CountdownMatchPlan *plan)
{
  guint count = 0;

  while (count < plan->n_contestants &&
         plan->contestants[count].computer == COUNTDOWN_OPPONENT_NONE)
    count++;
  return count;
}

/* Returns a floating reference. */
GVariant *
countdown_match_plan_serialize (const CountdownMatchPlan *plan)
{
  GVariantBuilder contestants;

  g_variant_builder_init (&contestants, G_VARIANT_TYPE ("a(ss)"));
  for (guint i = 0; i < plan->n_contestants; i++)
    g_variant_builder_add (&contestants, "(ss)", plan->contestants[i].name.text,
                           countdown_opponent_get_id (plan->contestants[i].computer));
  return g_variant_new (COUNTDOWN_MATCH_PLAN_SIGNATURE, plan->rules->id, plan->n_rounds,
                        plan->seconds, plan->on_paper, &contestants);
}

static gboolean
read_contestants (CountdownMatchPlan *plan, GVariantIter *contestants)
{
  const char *name;
  const char *id;

  while (g_variant_iter_next (contestants, "(&s&s)", &name, &id))
    {
      guint n_humans = countdown_match_plan_count_humans (plan);
      CountdownOpponent computer;

      if (plan->n_contestants == COUNTDOWN_MAX_CONTESTANTS ||
          !countdown_opponent_parse (id, &computer, NULL) ||
          (computer == COUNTDOWN_OPPONENT_NONE &&
           (n_humans < plan->n_contestants || n_humans == COUNTDOWN_MAX_HUMANS)))
        return FALSE;
      add_contestant (plan, name, computer);
    }
  return countdown_match_plan_count_humans (plan) > 0;
}

/* Returns FALSE, and leaves @plan alone, if @variant is no match that can be played. */
gboolean
countdown_match_plan_deserialize (CountdownMatchPlan *plan, GVariant *variant)
{
  g_autoptr (GVariantIter) contestants = NULL;
  CountdownMatchPlan read = { 0 };
  const char *rules;

  g_variant_get (variant, "(&suuba(ss))", &rules, &read.n_rounds, &read.seconds, &read.on_paper,
                 &contestants);
  read.rules = countdown_rules_lookup (rules, NULL);
  if (read.rules == NULL || read.n_rounds == 0 || read.seconds > COUNTDOWN_MAX_SECONDS ||
      !read_contestants (&read, contestants))
    return FALSE;

  *plan = read;
  return TRUE;
}
