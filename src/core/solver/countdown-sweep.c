/* SPDX-License-Identifier: MIT */

/* Finds the fewest steps for a whole range of values at once.
 *
 * The last step is tried on pairs of values from the two parts of each cut, and its results are
 * ticked off without being stored. Most pairs need no trying, because a chain can be regrouped:
 *
 * - X + (a − b) is also (X + a) − b, which a cut with a smaller part finds. So + and − need only
 * the products and quotients of the smaller part, and of both parts if they are as large.
 * Regrouping fails only where a step would give 0, and then fewer tiles make the value. That is no
 * help when every tile must be used, so those rules go without this shortcut.
 * - X × (a ÷ b) is also (X × a) ÷ b, and X ÷ (a × b) is (X ÷ a) ÷ b. So × and ÷ by the smaller part
 *   need only its sums and differences. Dividing the smaller part itself is always tried.
 */

#include "config.h"

#include "core/solver/countdown-sweep.h"

#include <string.h>

#include "core/rules/countdown-working.h"
#include "core/solver/countdown-value-set.h"

/* The values from first to last. Whatever falls outside goes to a spare cell at the end. */
typedef struct
{
  guint64 first;
  guint64 last;
  guint8 *cells;
  guint64 *bits; /* Small values that are still to be ticked. */
  guint8 steps;  /* What a tick writes. */
} Range;

static inline void
tick (Range range, guint64 value)
{
  range.cells[MIN (value - range.first, range.last - range.first + 1)] = range.steps;
}

static inline const guint64 *
small_end (const CountdownValueSet *set)
{
  return set->values + set->n_small;
}

/* Where a loop over the large values ends, if only those up to @limit matter to it. */
static inline const guint64 *
large_end (const CountdownValueSet *set, guint64 limit)
{
  return set->values + (limit < COUNTDOWN_SMALL_VALUES ? set->n_small : set->n_values);
}

/* Returns the 64 small values from @start on, a bit each. */
static inline guint64
read_bits (const CountdownValueSet *set, int start)
{
  int word = start >> 6;
  guint64 low = word >= 0 ? set->small[word] : 0;
  guint64 high = word >= -1 && word + 1 < COUNTDOWN_SMALL_WORDS ? set->small[word + 1] : 0;

  return low >> (start & 63) | high << 1 << (~start & 63);
}

/* Adds and subtracts @known by sliding the bits of @set, 64 values at a time. Returns FALSE if that
 * would not pay, or if large values matter too. */
static gboolean
slide (Range range, guint64 known, const CountdownValueSet *set)
{
  if (set->n_small < COUNTDOWN_SMALL_WORDS || known + range.last + 64 >= COUNTDOWN_SMALL_VALUES)
    return FALSE;

  for (int start = 0; start <= (int) range.last; start += 64)
    range.bits[start / 64] |= read_bits (set, start - (int) known) |
                              read_bits (set, start + (int) known);
  for (const guint64 *at = set->values; at < small_end (set) && *at + range.first <= known; at++)
    tick (range, known - *at);
  return TRUE;
}

static void
tick_bits (Range range)
{
  for (guint word = 0; word < COUNTDOWN_SMALL_WORDS; word++)
    for (; range.bits[word] != 0; range.bits[word] &= range.bits[word] - 1)
      tick (range, 64 * word + __builtin_ctzll (range.bits[word]));
}

static void
tick_sums (Range range, guint64 known, const CountdownValueSet *set)
{
  const guint64 *large = small_end (set);
  const guint64 *end = large_end (set, known + range.last);

  for (const guint64 *at = set->values; at < large && known + *at <= range.last; at++)
    tick (range, known + *at);
  for (const guint64 *at = set->values; at < large && *at <= known + range.last; at++)
    tick (range, MAX (known, *at) - MIN (known, *at));
  for (const guint64 *at = large; at < end; at++)
    {
      tick (range, known + *at);
      tick (range, MAX (known, *at) - MIN (known, *at));
    }
}

static void
tick_products (Range range, guint64 known, const CountdownValueSet *set)
{
  guint64 limit = range.last / known;
  const guint64 *large = small_end (set);
  const guint64 *end = large_end (set, limit);

  for (const guint64 *at = set->values; at < large && *at <= limit; at++)
    tick (range, known * *at);
  for (const guint64 *at = large; at < end; at++)
    tick (range, known * MIN (*at, limit + 1));
}

/* Returns the x for which odd × x leaves 1 modulo 2⁶⁴. Each round doubles the right bits. */
static guint64
invert (guint64 odd)
{
  guint64 inverse = odd;

  for (guint bits = 3; bits < 64; bits *= 2)
    inverse *= 2 - odd * inverse;
  return inverse;
}

/* Divides without dividing: the rotation below is the quotient when that is whole, and is otherwise
 * above 2⁶⁴ ÷ @divisor. A divisor of four dealt tiles has 40 bits, so that is far outside the
 * range. */
static void
tick_quotients_by (Range range, guint64 divisor, const CountdownValueSet *set)
{
  guint shift = __builtin_ctzll (divisor);
  guint64 inverse = invert (divisor >> shift);
  const guint64 *end = set->values + set->n_values;

  for (const guint64 *at = divisor * range.first < COUNTDOWN_SMALL_VALUES ? set->values
                                                                          : small_end (set);
       at < end; at++)
    tick (range, *at * inverse >> shift | *at * inverse << (-shift & 63));
}

static void
tick_quotients_of (Range range, guint64 dividend, const CountdownValueSet *set)
{
  guint64 limit = dividend / range.first;
  const guint64 *end = large_end (set, limit);

  for (const guint64 *at = set->values;
       at < end && (*at <= limit || limit >= COUNTDOWN_SMALL_VALUES); at++)
    if (dividend % *at == 0)
      tick (range, dividend / *at);
}

static void
sweep_cut (CountdownReach *reach,
           CountdownTileSet part,
           CountdownTileSet rest,
           CountdownForm addends,
           Range range,
           CountdownStop *stop)
{
  gboolean even = __builtin_popcount (part) == __builtin_popcount (rest);
  const CountdownValueSet *terms = countdown_reach_list (reach, part, addends);
  const CountdownValueSet *other_terms = countdown_reach_list (reach, rest,
                                                               even ? addends : COUNTDOWN_FORM_ANY);
  const CountdownValueSet *factors = countdown_reach_list (reach, part, COUNTDOWN_FORM_SUM);
  const CountdownValueSet *dividends = countdown_reach_list (reach, part, COUNTDOWN_FORM_ANY);
  const CountdownValueSet *others = countdown_reach_list (reach, rest, COUNTDOWN_FORM_ANY);

  for (guint i = 0; i < terms->n_values && !countdown_stop_poll (stop); i++)
    if (!slide (range, terms->values[i], other_terms))
      tick_sums (range, terms->values[i], other_terms);
  for (guint i = 0; i < factors->n_values && !countdown_stop_poll (stop); i++)
    {
      tick_products (range, factors->values[i], others);
      if (factors->values[i] > 1)
        tick_quotients_by (range, factors->values[i], others);
    }
  for (guint i = dividends->n_values;
       i > 0 && (i > dividends->n_small || dividends->values[i - 1] >= range.first) &&
       !countdown_stop_poll (stop);
       i--)
    tick_quotients_of (range, dividends->values[i - 1], others);
}

static void
tick_listed (Range range, const CountdownValueSet *set)
{
  const guint64 *end = large_end (set, range.last);

  for (guint word = 0; word < COUNTDOWN_SMALL_WORDS; word++)
    range.bits[word] |= set->small[word];
  for (const guint64 *at = small_end (set); at < end; at++)
    tick (range, *at);
}

/* For each value from @first to @last, finds the fewest steps that make it from @min_tiles to
 * @max_tiles tiles. Returns them in a new array, with COUNTDOWN_UNREACHED for none.
 */
guint8 *
countdown_sweep (CountdownReach *reach,
                 CountdownSubsets *subsets,
                 CountdownStop *stop,
                 guint min_tiles,
                 guint max_tiles,
                 guint first,
                 guint last)
{
  guint64 bits[COUNTDOWN_SMALL_WORDS] = { 0 };
  Range range = { first, last, g_malloc (last - first + 2), bits };
  guint top = MIN (subsets->n_tiles, max_tiles);

  memset (range.cells, COUNTDOWN_UNREACHED, last - first + 1);

  /* Shorter workings come later, and overwrite longer ones. Their values are listed anyway. */
  for (guint size = top; size >= min_tiles; size--)
    {
      range.steps = size - 1;
      for (CountdownTileSet tiles = 0;
           (tiles = countdown_subsets_next (subsets, size, tiles)) != 0 &&
           !countdown_stop_poll (stop);)
        if (size < top || size == 1)
          tick_listed (range, countdown_reach_list (reach, tiles, COUNTDOWN_FORM_ANY));
        else
          for (const guint8 *cut = countdown_subsets_get_cuts (subsets, tiles); *cut != 0; cut++)
            sweep_cut (reach, *cut, tiles ^ *cut,
                       min_tiles > 1 ? COUNTDOWN_FORM_ANY : COUNTDOWN_FORM_PRODUCT, range, stop);
      tick_bits (range);
    }
  return range.cells;
}
