/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "game/arena/countdown-arena-options.h"

#define LOW_CARDS 9
#define HIGH_CARDS 13
#define MAX_LIVES 5

/* As it is stored in the settings. */
const char *
countdown_hands_get_id (CountdownHands hands)
{
  static const char *const ids[COUNTDOWN_N_HANDS] = { "any", "easy", "medium", "hard" };

  return ids[hands];
}

CountdownHands
countdown_hands_from_id (const char *id)
{
  for (guint hands = 0; hands < COUNTDOWN_N_HANDS; hands++)
    if (g_str_equal (id, countdown_hands_get_id (hands)))
      return hands;
  return COUNTDOWN_HANDS_ANY;
}

CountdownArenaOptions
countdown_arena_options_load (GSettings *settings)
{
  g_autofree char *level = g_settings_get_string (settings, "arena-level");
  CountdownArenaOptions options = {
    .max_card = g_settings_get_boolean (settings, "arena-high-cards") ? HIGH_CARDS : LOW_CARDS,
    .lives = g_settings_get_uint (settings, "arena-lives"),
    .proof_seconds = g_settings_get_uint (settings, "arena-proof-seconds"),
    .hands = countdown_hands_from_id (level),
    .for_points = g_settings_get_boolean (settings, "arena-for-points"),
    .points = g_settings_get_uint (settings, "arena-points"),
  };

  return options;
}

/* Returns a floating reference. */
GVariant *
countdown_arena_options_serialize (const CountdownArenaOptions *options)
{
  return g_variant_new (COUNTDOWN_ARENA_OPTIONS_SIGNATURE, options->max_card, options->lives,
                        options->proof_seconds, options->hands, options->for_points,
                        options->points);
}

/* Returns FALSE if @variant is no game that can be played. */
gboolean
countdown_arena_options_deserialize (CountdownArenaOptions *options, GVariant *variant)
{
  g_variant_get (variant, COUNTDOWN_ARENA_OPTIONS_SIGNATURE, &options->max_card, &options->lives,
                 &options->proof_seconds, &options->hands, &options->for_points, &options->points);
  return (options->max_card == LOW_CARDS || options->max_card == HIGH_CARDS) &&
         options->lives > 0 && options->lives <= MAX_LIVES && options->proof_seconds > 0 &&
         options->hands < COUNTDOWN_N_HANDS && (options->points > 0 || !options->for_points);
}
