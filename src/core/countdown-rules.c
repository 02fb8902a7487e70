/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/countdown-rules.h"

#include <glib/gi18n.h>

#include "core/countdown-error.h"

static const CountdownRules all_rules[COUNTDOWN_N_RULES] = {
[COUNTDOWN_RULES_CLASSIC] = { .id = "classic", .name = N_("Classic"), .summary = N_("Six tiles and a three-digit target"), .n_tiles = 6, .large_tiles = { 25, 50, 75, 100 }, .min_target = 101, .max_target = 999, .seconds = 30, },
};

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
  return tile <= COUNTDOWN_MAX_SMALL_TILE ? COUNTDOWN_SMALL_TILE_COPIES : 0;
}
