/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "core/solver/countdown-stop.h"

G_BEGIN_DECLS

#define COUNTDOWN_SMALL_VALUES 2048
#define COUNTDOWN_SMALL_WORDS (COUNTDOWN_SMALL_VALUES / 64)

/* Which operators the last step may have. */
typedef enum
{
  COUNTDOWN_FORM_SUM = 1 << 0,     /* + or − */
  COUNTDOWN_FORM_PRODUCT = 1 << 1, /* × or ÷ */
  COUNTDOWN_FORM_ANY = COUNTDOWN_FORM_SUM | COUNTDOWN_FORM_PRODUCT,
} CountdownForm;

/* The positive whole numbers that some tiles make. Those below COUNTDOWN_SMALL_VALUES come first,
 * in order. A larger one may be listed more than once. */
typedef struct
{
  guint n_values;
  guint n_small;
  guint64 *index; /* An open-addressed hash table, made by the first look-up. */
  guint index_bits;
  guint64 small[COUNTDOWN_SMALL_WORDS]; /* The small values again, a bit each. */
  guint64 values[];
} CountdownValueSet;

static inline gsize
countdown_value_hash (guint64 value, guint bits)
{
  return (value * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15)) >> (64 - bits);
}

static inline guint64 *
countdown_value_set_find_cell (const CountdownValueSet *set, guint64 value)
{
  gsize cell = countdown_value_hash (value, set->index_bits);

  while (set->index[cell] != 0 && set->index[cell] != value)
    cell = (cell + 1) & (((gsize) 1 << set->index_bits) - 1);
  return &set->index[cell];
}

/* The set must be indexed. */
static inline gboolean
countdown_value_set_contains (const CountdownValueSet *set, guint64 value)
{
  return *countdown_value_set_find_cell (set, value) != 0;
}

CountdownValueSet *countdown_value_set_new_single (guint64 value);
CountdownValueSet *countdown_value_set_new_combined (CountdownValueSet *const *smalls,
                                                     CountdownValueSet *const *larges,
                                                     guint n_pairs,
                                                     CountdownForm form,
                                                     CountdownStop *stop);
void countdown_value_set_free (CountdownValueSet *set);
void countdown_value_set_index (CountdownValueSet *set);

G_END_DECLS
