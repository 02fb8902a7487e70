/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/solver/countdown-value-set.h"

#include <stdlib.h>
#include <string.h>

#include "core/rules/countdown-number.h"

/* An ordered set sorts the values below this. Which working is found first depends on it. */
#define SORTED_BELOW 2048

/* Repeats are looked for among the last 2¹¹ hashes at most, which fit in the fastest cache. */
#define MAX_RECENT_BITS 11

/* A filter has at least 2⁶ bits for each value. */
#define FILTER_SPARSENESS 6

/* Each result is written, and then kept or not by moving the end of the list: a branch here would
 * be mispredicted half the time. */
static inline guint64 *
append_sums (guint64 *end, guint64 a, guint64 b)
{
  *end = a + b;
  end += a + b <= G_MAXINT64;
  *end = ABS ((gint64) (a - b));
  return end + (a != b);
}

static inline guint64 *
append_products (guint64 *end, guint64 a, guint64 b)
{
  guint64 high = MAX (a, b);
  guint64 low = MIN (a, b);
  gint64 product;
  gboolean overflow = __builtin_mul_overflow ((gint64) a, (gint64) b, &product);

  *end = product;
  end += !overflow;
  *end = countdown_value_divide (high, low);
  return end + (*end != 0);
}

/* Copies values to @kept, except each that is the last one seen with its hash. That misses a few
 * repeats, which cost only time, and needs no probing. Returns the end of the copy. */
static guint64 *
copy_fresh (guint64 *kept, const guint64 *values, const guint64 *end, guint64 *recent, guint bits)
{
  for (; values < end; values++)
    {
      guint64 value = *values;
      guint64 *cell = &recent[countdown_value_hash (value, bits)];

      *kept = value;
      kept += *cell != value;
      *cell = value;
    }
  return kept;
}

static gsize
count_operands (const CountdownValuePair *pairs, guint n_pairs)
{
  gsize count = 0;

  for (guint i = 0; i < n_pairs; i++)
    count += (gsize) pairs[i].small->n_values * pairs[i].large->n_values;
  return count;
}

static CountdownValueSet *
allocate (CountdownScratch *scratch, gsize capacity)
{
  CountdownValueSet *set = countdown_scratch_take (scratch,
                                                   sizeof *set + capacity * sizeof *set->values);

  memset (set, 0, sizeof *set);
  return set;
}

CountdownValueSet *
countdown_value_set_new_single (CountdownScratch *scratch, guint64 value)
{
  CountdownValueSet *set = allocate (scratch, 1);

  set->values[0] = value;
  set->n_values = 1;
  set->is_tile = TRUE;
  return set;
}

/* Appends each step on the values of @pair, to the lists that end at @sums and at @products. */
static inline void
append_steps (guint64 **sums, guint64 **products, const CountdownValuePair *pair)
{
  const guint64 *small_end = pair->small->values + pair->small->n_values;
  const guint64 *large_end = pair->large->values + pair->large->n_values;

  for (const guint64 *known = pair->small->values; known < small_end; known++)
    for (const guint64 *other = pair->large->values; other < large_end; other++)
      {
        guint64 a = *known;
        guint64 b = *other;

        *sums = append_sums (*sums, a, b);
        *products = append_products (*products, a, b);
      }
}

/* Returns all that one step makes from any of @pairs. Those with a lone tile come first. */
CountdownValueSet *
countdown_value_set_new (CountdownScratch *scratch, const CountdownValuePair *pairs, guint n_pairs)
{
  gsize capacity = COUNTDOWN_N_OPERATORS * count_operands (pairs, n_pairs);
  CountdownValueSet *set = allocate (scratch, capacity);
  guint64 recent[1 << MAX_RECENT_BITS];
  guint bits = MIN (g_bit_storage (capacity), MAX_RECENT_BITS);
  guint n_lone = 0;
  guint64 *sums_end = set->values;
  guint64 *products, *products_end, *rest, *rest_end, *end;

  while (n_lone < n_pairs && pairs[n_lone].small->is_tile)
    n_lone++;

  products = products_end = set->values + 2 * count_operands (pairs, n_lone);
  for (guint i = 0; i < n_lone; i++)
    append_steps (&sums_end, &products_end, &pairs[i]);
  rest = rest_end = products_end;
  for (guint i = n_lone; i < n_pairs; i++)
    append_steps (&rest_end, &rest_end, &pairs[i]);

  memset (recent, 0, sizeof *recent << bits);
  end = copy_fresh (set->values, set->values, sums_end, recent, bits);
  set->n_tile_sums = end - set->values;
  end = copy_fresh (end, products, products_end, recent, bits);
  set->n_tile_products = end - set->values - set->n_tile_sums;
  end = copy_fresh (end, rest, rest_end, recent, bits);
  set->n_values = end - set->values;

  countdown_scratch_give_back (scratch, end);
  return set;
}

static gboolean
lists (const CountdownValueSet *set, guint64 value)
{
  for (guint i = 0; i < set->n_values; i++)
    if (set->values[i] == value)
      return TRUE;
  return FALSE;
}

static void
insert_in_order (CountdownValueSet *set, guint64 value)
{
  guint i = set->n_values;

  if (lists (set, value))
    return;

  for (; value < SORTED_BELOW && i > 0 && set->values[i - 1] > value; i--)
    set->values[i] = set->values[i - 1];
  set->values[i] = value;
  set->n_values++;
}

/* As countdown_value_set_new(), but slower, and lists each value once: the small ones rising, and
 * then the others as they are made. */
CountdownValueSet *
countdown_value_set_new_ordered (CountdownScratch *scratch,
                                 const CountdownValuePair *pairs,
                                 guint n_pairs)
{
  CountdownValueSet *set = allocate (scratch,
                                     COUNTDOWN_N_OPERATORS * count_operands (pairs, n_pairs));

  for (const CountdownValuePair *pair = pairs; pair < pairs + n_pairs; pair++)
    for (guint i = 0; i < pair->small->n_values; i++)
      for (guint j = 0; j < pair->large->n_values; j++)
        {
          guint64 known = pair->small->values[i];
          guint64 other = pair->large->values[j];
          guint64 made[COUNTDOWN_N_OPERATORS];
          const guint64 *end = append_products (append_sums (made, known, other), known, other);

          for (const guint64 *at = made; at < end; at++)
            insert_in_order (set, *at);
        }
  return set;
}

void
countdown_value_set_add_filter (CountdownValueSet *set, CountdownScratch *scratch)
{
  guint bits = g_bit_storage (set->n_values) + FILTER_SPARSENESS;
  gsize size = ((gsize) 1 << bits) / 8;
  guint64 *filter = memset (countdown_scratch_take (scratch, size), 0, size);

  for (guint i = 0; i < set->n_values; i++)
    {
      gsize bit = countdown_value_hash (set->values[i], bits);

      filter[bit / 64] |= G_GUINT64_CONSTANT (1) << bit % 64;
    }
  set->filter = filter;
  set->filter_bits = bits;
}

static int
compare_values (const void *a, const void *b)
{
  guint64 first = *(const guint64 *) a;
  guint64 second = *(const guint64 *) b;

  return (first > second) - (first < second);
}

void
countdown_value_set_add_sorted (CountdownValueSet *set, CountdownScratch *scratch)
{
  gsize size = set->n_values * sizeof *set->values;

  set->sorted = memcpy (countdown_scratch_take (scratch, size), set->values, size);
  qsort (set->sorted, set->n_values, sizeof *set->sorted, compare_values);
}

static float *
append_reals (float *end, const guint64 *values, guint count)
{
  for (guint i = 0; i < count; i++)
    *end++ = (float) (gint32) values[i];
  return end;
}

/* The values must be below 2²⁴, to be exact. */
void
countdown_value_set_add_reals (CountdownValueSet *set, CountdownScratch *scratch)
{
  guint n_by_tile = set->n_tile_sums + set->n_tile_products;
  float *sums = countdown_scratch_take (scratch,
                                        (set->n_values + COUNTDOWN_N_LANES) * sizeof *sums);
  float *rest = append_reals (sums, set->values, set->n_tile_sums);
  float *products = append_reals (rest, set->values + n_by_tile, set->n_values - n_by_tile);
  float *end = append_reals (products, set->values + set->n_tile_sums, set->n_tile_products);

  for (guint lane = 0; lane < COUNTDOWN_N_LANES; lane++)
    end[lane] = sums[0];
  set->reals = (CountdownReals){ sums, end };
  set->terms = (CountdownReals){ rest, end };
  set->factors = (CountdownReals){ sums, products };
}

/* The set must have its filter, which leaves so few look-ups that they can read the whole list. */
gboolean
countdown_value_set_contains (const CountdownValueSet *set, guint64 value)
{
  return countdown_value_set_may_contain (set, value) && lists (set, value);
}
