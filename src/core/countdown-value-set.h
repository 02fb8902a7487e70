/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The positive whole numbers that some tiles make. A value may be listed more than once. */
typedef struct
{
  guint64 *values;
  guint n_values;
  guint64 largest;

  guint64 *index; /* An open-addressed hash table, made by the first look-up. */
  guint index_bits;
} CountdownValueSet;

static inline gsize
countdown_value_hash (guint64 value, guint bits)
{
  return (value * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) >> (64 - bits);
}

CountdownValueSet *countdown_value_set_new_single (guint64 value);
CountdownValueSet *countdown_value_set_new_combined (CountdownValueSet *const *smalls,
                                                     CountdownValueSet *const *larges,
                                                     guint n_pairs);
void countdown_value_set_free (CountdownValueSet *set);
void countdown_value_set_index (CountdownValueSet *set);
gboolean countdown_value_set_contains (const CountdownValueSet *set, guint64 value);

G_END_DECLS
