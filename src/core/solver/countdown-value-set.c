/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/solver/countdown-value-set.h"

#include <string.h>

#include "core/rules/countdown-number.h"

#define FEW_BITS 10 /* Scratch lists of up to 2¹⁰ values stay on the stack. */

/* How many values a pass over a list takes between polls. */
#define STRIDE 65536

/* Lists every legal step on a value from each set. Each result is written, and then kept or not by
 * moving the end of the list: a branch here would be mispredicted half the time. */
static guint64 *
append_steps (guint64 *end,
              const CountdownValueSet *small,
              const CountdownValueSet *large,
              CountdownForm form,
              CountdownStop *stop)
{
  for (guint i = 0; i < small->n_values && !countdown_stop_poll (stop); i++)
    for (guint j = 0; j < large->n_values; j++)
      {
        guint64 high = MAX (small->values[i], large->values[j]);
        guint64 low = MIN (small->values[i], large->values[j]);

        if (form & COUNTDOWN_FORM_SUM)
          {
            *end = high + low;
            end += *end <= G_MAXINT64;
            *end = high - low;
            end += high != low;
          }
        if (form & COUNTDOWN_FORM_PRODUCT)
          {
            gboolean fits = g_uint64_checked_mul (end, high, low);

            end += fits & (*end <= G_MAXINT64);
            *end = high / low;
            end += high % low == 0;
          }
      }

  return end;
}

/* Moves the large values to the front, and returns how many there are. Marks the small ones. */
static guint
sift (guint64 *values, guint count, guint64 small[2 * COUNTDOWN_SMALL_WORDS], CountdownStop *stop)
{
  guint kept = 0;

  for (guint i = 0; i < count && !countdown_stop_poll (stop);)
    for (guint end = MIN (count, i + STRIDE); i < end; i++)
      {
        guint64 value = values[i];
        gsize large = value >= COUNTDOWN_SMALL_VALUES;

        /* Large values mark the spare half. On a single spare word each would wait for the last. */
        small[value / 64 % COUNTDOWN_SMALL_WORDS + large * COUNTDOWN_SMALL_WORDS] |=
            G_GUINT64_CONSTANT (1) << value % 64;
        values[kept] = value;
        kept += large;
      }
  return kept;
}

/* Drops a value when it is the last one seen with its hash, and returns how many are left. That
 * misses a few repeats, which cost only time, and needs no probing. */
static guint
drop_repeats (guint64 *values, guint count, CountdownStop *stop)
{
  guint bits = g_bit_storage (count);
  guint64 few[1 << FEW_BITS];
  g_autofree guint64 *many = bits > FEW_BITS ? g_new0 (guint64, (gsize) 1 << bits) : NULL;
  guint64 *recent = bits > FEW_BITS ? many : memset (few, 0, sizeof *few << bits);
  guint kept = 0;

  for (guint i = 0; i < count && !countdown_stop_poll (stop);)
    for (guint end = MIN (count, i + STRIDE); i < end; i++)
      {
        guint64 value = values[i];
        guint64 *cell = &recent[countdown_value_hash (value, bits)];

        values[kept] = value;
        kept += *cell != value;
        *cell = value;
      }
  return kept;
}

/* Makes a set of @values, which it reorders. */
static CountdownValueSet *
collect (guint64 *values, guint count, CountdownStop *stop)
{
  guint64 small[2 * COUNTDOWN_SMALL_WORDS] = { 0 };
  guint n_large = drop_repeats (values, sift (values, count, small, stop), stop);
  guint n_small = 0;
  CountdownValueSet *set;

  /* The small values pass through the room that sifting has freed. */
  for (guint word = 0; word < COUNTDOWN_SMALL_WORDS; word++)
    for (guint64 bits = small[word]; bits != 0; bits &= bits - 1)
      values[n_large + n_small++] = 64 * word + __builtin_ctzll (bits);

  set = g_malloc (sizeof *set + sizeof *values * (n_small + n_large));
  memcpy (set->values, values + n_large, n_small * sizeof *values);
  memcpy (set->values + n_small, values, n_large * sizeof *values);

  memcpy (set->small, small, sizeof set->small);
  set->n_small = n_small;
  set->n_values = n_small + n_large;
  set->index = NULL;
  return set;
}

CountdownValueSet *
countdown_value_set_new_single (guint64 value)
{
  CountdownValueSet *set = g_malloc0 (sizeof *set + sizeof value);

  set->values[set->n_values++] = value;
  set->n_small = value < COUNTDOWN_SMALL_VALUES;
  set->small[value / 64 % COUNTDOWN_SMALL_WORDS] = (guint64) set->n_small << value % 64;
  return set;
}

/* Returns all that one step makes from smalls[i] and larges[i], for each i, or some of it if
 * stopped. */
CountdownValueSet *
countdown_value_set_new_combined (CountdownValueSet *const *smalls,
                                  CountdownValueSet *const *larges,
                                  guint n_pairs,
                                  CountdownForm form,
                                  CountdownStop *stop)
{
  guint64 few[1 << FEW_BITS];
  g_autofree guint64 *many = NULL;
  guint64 *made;
  gsize capacity = 1;
  guint64 *end;

  for (guint i = 0; i < n_pairs; i++)
    capacity += (gsize) COUNTDOWN_N_OPERATORS * smalls[i]->n_values * larges[i]->n_values;

  if (capacity > G_N_ELEMENTS (few))
    many = g_new (guint64, capacity);
  end = made = many != NULL ? many : few;
  for (guint i = 0; i < n_pairs; i++)
    end = append_steps (end, smalls[i], larges[i], form, stop);

  return collect (made, end - made, stop);
}

void
countdown_value_set_free (CountdownValueSet *set)
{
  g_free (set->index);
  g_free (set);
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
      guint64 *cell = countdown_value_set_find_cell (set, value);

      set->values[kept] = value;
      kept += *cell == 0;
      *cell = value;
    }
  set->n_values = kept;
}
