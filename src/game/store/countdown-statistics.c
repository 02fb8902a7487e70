/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "game/store/countdown-statistics.h"

/* Stored totals may have been edited by hand, so no part is trusted to be within its whole. */
CountdownTotals
countdown_statistics_load (GSettings *store)
{
  CountdownTotals totals = {
    .rounds = g_settings_get_uint (store, "rounds"),
    .points = g_settings_get_uint (store, "points"),
    .points_on_offer = g_settings_get_uint (store, "points-on-offer"),
    .exact = g_settings_get_uint (store, "exact"),
    .streak = g_settings_get_uint (store, "streak"),
    .longest_streak = g_settings_get_uint (store, "longest-streak"),
  };

  totals.points_on_offer = MAX (totals.points_on_offer, totals.points);
  totals.exact = MIN (totals.exact, totals.rounds);
  totals.streak = MIN (totals.streak, totals.rounds);
  totals.longest_streak = CLAMP (totals.longest_streak, totals.streak, totals.rounds);

  for (guint i = COUNTDOWN_OPPONENT_NOVICE; i < COUNTDOWN_N_OPPONENTS; i++)
    {
      CountdownHeadToHead *record = &totals.against[i];

      g_settings_get (store, countdown_opponent_get_id (i), "(uuu)", &record->won, &record->drawn,
                      &record->lost);
    }

  return totals;
}

/* Sticks at the largest value rather than wrap. */
static guint
add (guint total, guint more)
{
  return total + MIN (more, G_MAXUINT - total);
}

/* @store must be in delayed mode, so that a round is written whole or not at all. */
void
countdown_statistics_record (GSettings *store, const CountdownRecord *round)
{
  CountdownOpponent opponent = round->setup.opponent;
  CountdownTotals totals = countdown_statistics_load (store);
  const CountdownHeadToHead *record = &totals.against[opponent];
  guint mine = round->points;
  guint theirs = round->opponent_points;
  guint streak = round->solved ? add (totals.streak, 1) : 0;

  g_settings_set_uint (store, "rounds", add (totals.rounds, 1));
  g_settings_set_uint (store, "points", add (totals.points, mine));
  g_settings_set_uint (store, "points-on-offer",
                       add (totals.points_on_offer, round->points_on_offer));
  g_settings_set_uint (
      store, "exact",
      add (totals.exact, round->declared && countdown_working_get_distance (&round->played) == 0));
  g_settings_set_uint (store, "streak", streak);
  g_settings_set_uint (store, "longest-streak", MAX (totals.longest_streak, streak));
  if (opponent != COUNTDOWN_OPPONENT_NONE)
    g_settings_set (store, countdown_opponent_get_id (opponent), "(uuu)",
                    add (record->won, mine > theirs), add (record->drawn, mine == theirs),
                    add (record->lost, mine < theirs));
  g_settings_apply (store);
}

void
countdown_statistics_record_arena_win (GSettings *store, const char *champion)
{
  g_autoptr (GVariant) wins = g_settings_get_value (store, "arena-wins");
  GVariantBuilder updated;
  GVariantIter iter;
  const char *name;
  guint count;
  guint earlier = 0;

  g_variant_builder_init (&updated, G_VARIANT_TYPE ("a{su}"));
  for (g_variant_iter_init (&iter, wins); g_variant_iter_next (&iter, "{&su}", &name, &count);)
    if (g_str_equal (name, champion))
      earlier = count;
    else
      g_variant_builder_add (&updated, "{su}", name, count);
  g_variant_builder_add (&updated, "{su}", champion, add (earlier, 1));
  g_settings_set_value (store, "arena-wins", g_variant_builder_end (&updated));
  g_settings_apply (store);
}

void
countdown_statistics_reset (GSettings *store)
{
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (store, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (guint i = 0; keys[i] != NULL; i++)
    g_settings_reset (store, keys[i]);
  g_settings_apply (store);
}

/* Rounded down, so that 100% means all. */
guint
countdown_percent (guint part, guint whole)
{
  return whole > 0 ? (guint) (100 * (guint64) part / whole) : 0;
}
