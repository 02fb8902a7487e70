/* SPDX-License-Identifier: MIT */

/* Drop-downs for the choices that several pages offer. */

#include "config.h"

#include "ui/widgets/countdown-choosers.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-rules.h"

static gboolean
rules_from_setting (GValue *value, GVariant *setting, gpointer user_data)
{
  const CountdownRules *rules = countdown_rules_lookup (g_variant_get_string (setting, NULL), NULL);

  g_value_set_uint (value, rules != NULL ? countdown_rules_get_index (rules) : 0);
  return g_value_get_uint (value) < COUNTDOWN_N_ROUND_RULES && rules != NULL;
}

static GVariant *
rules_to_setting (const GValue *value, const GVariantType *type, gpointer user_data)
{
  return g_variant_new_string (countdown_rules_get (g_value_get_uint (value))->id);
}

/* Offers the first @n_rules sets of rules. */
void
countdown_offer_rules (GtkDropDown *drop_down, guint n_rules)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  for (guint i = 0; i < n_rules; i++)
    gtk_string_list_append (names, _ (countdown_rules_get (i)->name));
  gtk_drop_down_set_model (drop_down, G_LIST_MODEL (names));
}

/* Offers the rules of a round, and remembers the choice under @key. */
void
countdown_bind_rules (GSettings *settings, const char *key, GtkDropDown *drop_down)
{
  countdown_offer_rules (drop_down, COUNTDOWN_N_ROUND_RULES);
  g_settings_bind_with_mapping (settings, key, drop_down, "selected", G_SETTINGS_BIND_DEFAULT,
                                rules_from_setting, rules_to_setting, NULL, NULL);
}
