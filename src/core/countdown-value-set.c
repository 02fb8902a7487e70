/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/countdown-value-set.h"

#include "core/countdown-number.h"

/* Lists every legal step on a value from each set. Each result is written, and then kept or not by
 * moving the end of the list: a branch here would be mispredicted half the time. */
static guint64 *
append_steps (guint64 *end, const CountdownValueSet *small, const CountdownValueSet *large)
{
  for (guint i = 0; i < small->n_values; i++)
    for (guint j = 0; j < large->n_values; j++)
      {
        guint64 high = MAX (small->values[i], large->values[j]);
        guint64 low = MIN (small->values[i], large->values[j]);
        gboolean fits;

        *end = high + low;
        end += *end <= G_MAXINT64;
        fits = g_uint64_checked_mul (end, high, low);
        end += fits & (*end <= G_MAXINT64);
        *end = high - low;
        end += high != low;
        *end = high / low;
        end += high % low == 0;
      }

  return end;
}

/* Drops a value when it is the last one seen with its hash. That misses a few repeats, which cost
 * only time, and needs no probing. */
static void
drop_repeats (CountdownValueSet *set)
{
  guint bits = g_bit_storage (set->n_values);
  g_autofree guint64 *recent = g_new0 (guint64, (gsize) 1 << bits);
  guint64 *values = set->values;
  guint64 largest = 0;
  guint kept = 0;

  for (guint i = 0; i < set->n_values; i++)
    {
      guint64 value = values[i];
      guint64 *cell = &recent[countdown_value_hash (value, bits)];

      values[kept] = value;
      kept += *cell != value;
      *cell = value;
      largest = MAX (largest, value);
    }

  set->n_values = kept;
  set->largest = largest;
}

CountdownValueSet *
countdown_value_set_new_single (guint64 value)
{
  CountdownValueSet *set = g_new (CountdownValueSet, 1);

  *set = (CountdownValueSet){ .values = g_memdup2 (&value, sizeof value),
                              .n_values = 1,
                              .largest = value };
  return set;
}

/* Returns all that one step makes from smalls[i] and larges[i], for each i. */
CountdownValueSet *
countdown_value_set_new_combined (CountdownValueSet *const *smalls,
                                  CountdownValueSet *const *larges,
                                  guint n_pairs)
{
  CountdownValueSet *set = g_new0 (CountdownValueSet, 1);
  gsize capacity = 1;
  guint64 *end;

  for (guint i = 0; i < n_pairs; i++)
    capacity += (gsize) COUNTDOWN_N_OPERATORS * smalls[i]->n_values * larges[i]->n_values;

  end = set->values = g_new (guint64, capacity);
  for (guint i = 0; i < n_pairs; i++)
    end = append_steps (end, smalls[i], larges[i]);

  set->n_values = end - set->values;
  drop_repeats (set);
  set->values = g_renew (guint64, set->values, set->n_values);
  return set;
}

void
countdown_value_set_free (CountdownValueSet *set)
{
  g_free (set->values);
  g_free (set->index);
  g_free (set);
}

static inline guint64 *
find_cell (const CountdownValueSet *set, guint64 value)
{
  gsize cell = countdown_value_hash (value, set->index_bits);

  while (set->index[cell] != 0 && set->index[cell] != value)
    cell = (cell + 1) & (((gsize) 1 << set->index_bits) - 1);

  return &set->index[cell];
}

/* Makes the index, and with its help removes the last repeats from the list. */
void
countdown_value_set_index (CountdownValueSet *set)
{
  guint kept = 0;

  if (set->index != NULL)
    return;

  /* Most look-ups miss, and a sparse table ends them at the first probe. */
  set->index_bits = g_bit_storage (set->n_values) + 3;
  set->index = g_new0 (guint64, (gsize) 1 << set->index_bits);
  for (guint i = 0; i < set->n_values; i++)
    {
      guint64 value = set->values[i];
      guint64 *cell = find_cell (set, value);

      set->values[kept] = value;
      kept += *cell == 0;
      *cell = value;
    }
  set->n_values = kept;
}

/* The set must be indexed. */
gboolean
countdown_value_set_contains (const CountdownValueSet *set, guint64 value)
{
  return *find_cell (set, value) != 0;
}
