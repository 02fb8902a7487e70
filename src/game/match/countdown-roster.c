/* SPDX-License-Identifier: MIT */

/* The remembered players of the next match. */

#include "config.h"

#include "game/match/countdown-roster.h"

/* Returns @plan, and after its players the other computers, as if they had left. */
CountdownMatchPlan
countdown_roster_for_plan (CountdownMatchPlan plan)
{
  guint chosen = 0;

  for (guint i = 0; i < plan.n_contestants; i++)
    chosen |= 1U << plan.contestants[i].computer;
  for (guint i = COUNTDOWN_OPPONENT_NOVICE; i < COUNTDOWN_N_OPPONENTS; i++)
    if ((chosen & 1U << i) == 0)
      {
        countdown_match_plan_add (&plan, countdown_opponent_get_name (i), i);
        plan.contestants[plan.n_contestants - 1].has_left = TRUE;
      }
  return plan;
}

CountdownMatchPlan
countdown_roster_load (CountdownProfile *profile)
{
  return countdown_roster_for_plan (countdown_match_plan_load (profile));
}

/* A name for each human, which is empty if they have given none. */
static GPtrArray *
load_names (GSettings *settings)
{
  g_auto (GStrv) stored = g_settings_get_strv (settings, "match-names");
  GPtrArray *names = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (guint i = 0; i < g_settings_get_uint (settings, "match-humans"); i++)
    g_ptr_array_add (names, g_strdup (i < g_strv_length (stored) ? stored[i] : ""));
  return names;
}

static void
save_names (GSettings *settings, GPtrArray *names)
{
  g_settings_set_strv (settings, "match-names", (const char *const *) names->pdata);
  g_settings_set_uint (settings, "match-humans", names->len);
}

/* With COUNTDOWN_NOBODY for @index, the name goes to the first human without one, or to a new one.
 */
void
countdown_roster_name (CountdownProfile *profile, guint index, const char *name)
{
  GSettings *settings = countdown_profile_get_settings (profile);
  g_autoptr (GPtrArray) names = load_names (settings);

  if (index < names->len || g_ptr_array_find_with_equal_func (names, "", g_str_equal, &index))
    g_ptr_array_remove_index (names, index);
  else
    index = names->len;
  g_ptr_array_insert (names, (int) index, g_strdup (name));
  save_names (settings, names);
}

/* Removes a human, or adds or removes a computer. */
void
countdown_roster_toggle (CountdownProfile *profile, guint index)
{
  GSettings *settings = countdown_profile_get_settings (profile);
  CountdownContestant player = countdown_roster_load (profile).contestants[index];
  g_autofree char *key = g_strconcat ("match-", countdown_opponent_get_id (player.computer), NULL);
  g_autoptr (GPtrArray) names = load_names (settings);

  if (player.computer != COUNTDOWN_OPPONENT_NONE)
    g_settings_set_boolean (settings, key, player.has_left);
  else if (names->len > 1)
    {
      g_ptr_array_remove_index (names, index);
      save_names (settings, names);
    }
}
