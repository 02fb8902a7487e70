/* SPDX-License-Identifier: MIT */

/* Which whole numbers each subset of the tiles can make, using all of that subset.
 *
 * Every working ends in a step that joins what two parts of its tiles made. So the values of a
 * subset follow from those of its parts, over every way to cut it in two. Each further tile makes
 * such a set ten times larger, so only small ones are listed, and they are used in two ways:
 *
 * - Backwards, for one value. For each value of the smaller part, each operator leaves just one
 *   value that the larger part would have to make. That is looked up if the larger part is small
 *   enough, or else asked in the same way.
 * - Forwards, for a range of values. The last step is tried on every pair, and its results are
 *   ticked off without being stored.
 *
 * Nothing is lost, because no legal step is left out, not even × 1. The only work skipped is on
 * subsets and cuts that repeat others because two tiles are equal. Values past 63 bits are dropped:
 * they take seven tiles to make, and the one tile left cannot bring them back near a target.
 */

#include "config.h"

#include "core/countdown-reach.h"

#include <string.h>

#include "core/countdown-limits.h"
#include "core/countdown-number.h"

struct _CountdownReach
{
  CountdownSubsets *subsets;
  CountdownValueSet *sets[COUNTDOWN_N_SUBSETS];
  GHashTable *shared; /* Owns the sets, if present. */
};

/* The values from first to first + width - 1. Whatever falls outside goes to a spare last cell. */
typedef struct
{
  guint64 first;
  guint64 width;
  guint8 *cells;
} Range;

/* A store in which boards of dealt tiles share the sets of their equal subsets. */
GHashTable *
countdown_reach_new_store (void)
{
  return g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free,
                                (GDestroyNotify) countdown_value_set_free);
}

/* @store may be NULL. Both arguments must outlive the result. */
CountdownReach *
countdown_reach_new (CountdownSubsets *subsets, GHashTable *store)
{
  CountdownReach *reach = g_new0 (CountdownReach, 1);

  reach->subsets = subsets;
  reach->shared = store;
  return reach;
}

void
countdown_reach_free (CountdownReach *reach)
{
  if (reach->shared == NULL)
    for (CountdownTileSet tiles = 1; tiles <= countdown_subsets_get_all (reach->subsets); tiles++)
      g_clear_pointer (&reach->sets[tiles], countdown_value_set_free);

  g_free (reach);
}

static CountdownValueSet *get_set (CountdownReach *reach, CountdownTileSet tiles);

static CountdownValueSet *
build_set (CountdownReach *reach, CountdownTileSet tiles)
{
  CountdownValueSet *smalls[COUNTDOWN_N_SUBSETS / 2];
  CountdownValueSet *larges[COUNTDOWN_N_SUBSETS / 2];
  guint n_cuts = 0;

  if (reach->subsets->sizes[tiles] == 1)
    return countdown_value_set_new_single (
        reach->subsets->values[g_bit_nth_lsf (tiles, -1)].numerator);

  for (const guint8 *cut = countdown_subsets_get_cuts (reach->subsets, tiles); *cut != 0; cut++)
    {
      smalls[n_cuts] = get_set (reach, *cut);
      larges[n_cuts++] = get_set (reach, tiles ^ *cut);
    }

  return countdown_value_set_new_combined (smalls, larges, n_cuts);
}

static CountdownValueSet *
get_shared_set (CountdownReach *reach, CountdownTileSet tiles)
{
  CountdownValueSet *set;
  gint64 key = 0;

  for (guint i = 0; i < reach->subsets->n_tiles; i++)
    if (tiles & (1U << i))
      key = key * (COUNTDOWN_MAX_TILE + 1) + reach->subsets->values[i].numerator;

  set = g_hash_table_lookup (reach->shared, &key);
  if (set == NULL)
    {
      set = build_set (reach, tiles);
      g_hash_table_insert (reach->shared, g_memdup2 (&key, sizeof key), set);
    }

  return set;
}

static CountdownValueSet *
get_set (CountdownReach *reach, CountdownTileSet tiles)
{
  CountdownValueSet **set = &reach->sets[reach->subsets->canonical[tiles]];

  if (G_UNLIKELY (*set == NULL))
    *set = reach->shared != NULL ? get_shared_set (reach, tiles) : build_set (reach, tiles);

  return *set;
}

/* Returns each value of @tiles once. Meant for the smaller part of a cut. */
const CountdownValueSet *
countdown_reach_get_values (CountdownReach *reach, CountdownTileSet tiles)
{
  CountdownValueSet *set = get_set (reach, tiles);

  if (G_UNLIKELY (set->index == NULL))
    countdown_value_set_index (set);

  return set;
}

/* Lists the values that one step with @known turns into @goal. Some may repeat. */
static inline guint
list_partners (guint64 known, guint64 goal, guint64 partners[COUNTDOWN_N_OPERATORS])
{
  guint64 high = MAX (known, goal);
  guint64 low = MIN (known, goal);
  guint count = 0;

  partners[count++] = high + low;
  partners[count] = high - low;
  count += high != low;
  partners[count] = high / low;
  count += high % low == 0;
  count += g_uint64_checked_mul (&partners[count], high, low);
  return count;
}

static gboolean
search_backwards (CountdownReach *reach, CountdownTileSet tiles, guint64 goal, guint listed_size)
{
  if (goal > G_MAXINT64)
    return FALSE;

  for (const guint8 *cut = countdown_subsets_get_cuts (reach->subsets, tiles); *cut != 0; cut++)
    {
      CountdownTileSet rest = tiles ^ *cut;
      const CountdownValueSet *small = countdown_reach_get_values (reach, *cut);
      const CountdownValueSet *large = reach->subsets->sizes[rest] <= listed_size
                                           ? countdown_reach_get_values (reach, rest)
                                           : NULL;

      for (guint i = 0; i < small->n_values; i++)
        {
          guint64 partners[COUNTDOWN_N_OPERATORS];
          guint n_partners = list_partners (small->values[i], goal, partners);

          for (guint j = 0; j < n_partners; j++)
            if (large != NULL ? countdown_value_set_contains (large, partners[j])
                              : search_backwards (reach, rest, partners[j], listed_size))
              return TRUE;
        }
    }

  return FALSE;
}

gboolean
countdown_reach_makes (CountdownReach *reach, CountdownTileSet tiles, guint64 value)
{
  /* How large a subset is worth listing, for a question about so many tiles. */
  static const guint listed_sizes[COUNTDOWN_MAX_TILES + 1] = { 0, 1, 2, 3, 3, 3, 4, 4, 5 };
  guint size = reach->subsets->sizes[tiles];

  if (size <= listed_sizes[size] || reach->sets[reach->subsets->canonical[tiles]] != NULL)
    return countdown_value_set_contains (countdown_reach_get_values (reach, tiles), value);

  return search_backwards (reach, tiles, value, listed_sizes[size]);
}

static inline void
tick (Range range, guint64 value, guint8 steps)
{
  range.cells[MIN (value - range.first, range.width)] = steps;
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

/* Ticks every step on @known and a value of @set. */
static void
tick_steps (Range range, guint64 known, const CountdownValueSet *set, guint8 steps)
{
  const guint64 *end = set->values + set->n_values;
  guint64 last = range.first + range.width - 1;
  guint shift = __builtin_ctzll (known);
  guint64 inverse = invert (known >> shift);
  guint64 largest_divisor = known / range.first;

  for (const guint64 *at = set->values; at < end; at++)
    {
      guint64 value = *at;
      guint64 scaled = value * inverse;

      /* This rotation is value ÷ known when that is whole. Otherwise it is above 2⁶⁴ ÷ known. */
      if (G_LIKELY (known <= G_MAXUINT32))
        tick (range, scaled >> shift | scaled << (-shift & 63), steps);
      else if (value % known == 0)
        tick (range, value / known, steps);

      tick (range, MAX (known, value) - MIN (known, value), steps);
      if (G_UNLIKELY (value <= largest_divisor) && known % value == 0)
        tick (range, known / value, steps);
    }

  if (known <= last)
    for (const guint64 *at = set->values; at < end; at++)
      {
        guint64 value = MIN (*at, last + 1);

        tick (range, known + value, steps);
        tick (range, known * value, steps);
      }
}

static void
sweep_subset (CountdownReach *reach, CountdownTileSet tiles, Range range)
{
  guint size = reach->subsets->sizes[tiles];

  /* The sets below the largest size swept are listed anyway, as its parts. */
  if (size == 1 || size < MIN (reach->subsets->n_tiles, COUNTDOWN_MAX_SWEPT_TILES))
    {
      const CountdownValueSet *set = get_set (reach, tiles);
      const guint64 *end = set->values + set->n_values;

      for (const guint64 *at = set->values; at < end; at++)
        tick (range, *at, size - 1);
      return;
    }

  for (const guint8 *cut = countdown_subsets_get_cuts (reach->subsets, tiles); *cut != 0; cut++)
    {
      const CountdownValueSet *small = get_set (reach, *cut);
      const CountdownValueSet *large = get_set (reach, tiles ^ *cut);

      for (guint i = 0; i < small->n_values; i++)
        tick_steps (range, small->values[i], large, size - 1);
    }
}

/* For each value from @first to @last, finds the fewest steps that make it from @min_tiles to
 * COUNTDOWN_MAX_SWEPT_TILES tiles. Returns them in a new array, with COUNTDOWN_UNREACHED for none.
 */
guint8 *
countdown_reach_sweep (CountdownReach *reach, guint min_tiles, guint first, guint last)
{
  Range range = { first, last - first + 1, g_malloc (last - first + 2) };

  memset (range.cells, COUNTDOWN_UNREACHED, range.width);

  /* Shorter workings come later, and overwrite longer ones. */
  for (guint size = MIN (reach->subsets->n_tiles, COUNTDOWN_MAX_SWEPT_TILES); size >= min_tiles;
       size--)
    for (CountdownTileSet tiles = 0;
         (tiles = countdown_subsets_next (reach->subsets, size, tiles)) != 0;)
      sweep_subset (reach, tiles, range);

  return range.cells;
}
