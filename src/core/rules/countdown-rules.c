/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/rules/countdown-rules.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-error.h"

/* clang-format off */
static const CountdownRules all_rules[COUNTDOWN_N_RULES] = {
  [COUNTDOWN_RULES_CLASSIC] = {
    "classic", N_ ("Classic"), N_ ("Six tiles and a three-digit target"),
    .n_tiles = 6, .large_tiles = { 25, 50, 75, 100 }, .max_small = 10, .small_copies = 2,
    .min_target = 101, .max_target = 999, .seconds = 30,
  },
  [COUNTDOWN_RULES_JUNIOR] = {
    "junior", N_ ("Junior"), N_ ("Three easy steps at most, a target up to 200, and no clock"),
    .n_tiles = 6, .large_tiles = { 25, 50, 75, 100 }, .max_small = 10, .small_copies = 2,
    .min_target = 20, .max_target = 200, .easy_steps = 3,
  },
  [COUNTDOWN_RULES_AWKWARD] = {
    "awkward", N_ ("Awkward"), N_ ("The large tiles are 12, 37, 62 and 87"),
    .n_tiles = 6, .large_tiles = { 12, 37, 62, 87 }, .max_small = 10, .small_copies = 2,
    .min_target = 101, .max_target = 999, .seconds = 30,
  },
  [COUNTDOWN_RULES_EVERY_TILE] = {
    "every-tile", N_ ("Every Tile"), N_ ("All six tiles must be used"),
    .n_tiles = 6, .large_tiles = { 25, 50, 75, 100 }, .max_small = 10, .small_copies = 2,
    .min_target = 101, .max_target = 999, .seconds = 30, .every_tile = TRUE,
  },
  [COUNTDOWN_RULES_LONG] = {
    "long", N_ ("Long"), N_ ("Seven tiles, a four-digit target and twice the time"),
    .n_tiles = 7, .large_tiles = { 25, 50, 75, 100 }, .max_small = 10, .small_copies = 2,
    .min_target = 1000, .max_target = 9999, .seconds = 60,
  },
  [COUNTDOWN_RULES_24] = {
    "24", N_ ("24 Game"), N_ ("Make exactly 24 with all four cards. Fractions are allowed"),
    .n_tiles = 4, .max_small = 13, .small_copies = 4,
    .min_target = 24, .max_target = 24, .seconds = 60, .fractions = TRUE, .every_tile = TRUE,
  },
};

/* clang-format on */

const CountdownRules *
countdown_rules_get (CountdownRulesId id)
{
  g_return_val_if_fail (id < COUNTDOWN_N_RULES, all_rules);

  return &all_rules[id];
}

const CountdownRules *
countdown_rules_lookup (const char *id, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (guint i = 0; i < COUNTDOWN_N_RULES; i++)
    {
      if (g_ascii_strcasecmp (id, all_rules[i].id) == 0)
        return &all_rules[i];
      g_string_append_printf (known, "%s%s", i > 0 ? ", " : "", all_rules[i].id);
    }

  g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
               _ ("There are no rules called “%s”. The choices are: %s"), id, known->str);
  return NULL;
}

guint
countdown_rules_count_copies (const CountdownRules *rules, guint tile)
{
  for (guint i = 0; i < COUNTDOWN_N_LARGE_TILES; i++)
    if (tile == rules->large_tiles[i])
      return 1;
  return tile <= rules->max_small ? rules->small_copies : 0;
}

gboolean
countdown_rules_has_large (const CountdownRules *rules)
{
  return rules->large_tiles[0] != 0;
}

CountdownRulesId
countdown_rules_get_index (const CountdownRules *rules)
{
  return rules - all_rules;
}
