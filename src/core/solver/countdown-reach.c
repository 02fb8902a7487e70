/* SPDX-License-Identifier: MIT */

/* Which whole numbers each subset of the tiles can make, using all of that subset.
 *
 * Every working ends in a step that joins what two parts of its tiles made. So the values of a
 * subset follow from those of its parts, over every way to cut it in two. Each further tile makes
 * such a set ten times larger, so only small ones are listed. A question about more tiles is
 * worked backwards: for each value of the smaller part, each operator leaves just one value that
 * the larger part would have to make. That is looked up if the larger part is small enough, or else
 * asked in the same way.
 *
 * Nothing is lost, because no legal step is left out, not even × 1. The only work skipped is on
 * subsets and cuts that repeat others because two tiles are equal. Values past 63 bits are dropped:
 * they take seven tiles to make, and the one tile left cannot bring them back near a target.
 */

#include "config.h"

#include "core/solver/countdown-reach.h"

#include "core/rules/countdown-limits.h"
#include "core/rules/countdown-number.h"

/* A sweep lists larger sets, but to index one costs far more than to ask backwards. */
#define MAX_INDEXED_TILES 5

struct _CountdownReach
{
  CountdownSubsets *subsets;
  CountdownStop *stop;

  CountdownValueSet
      *sets[COUNTDOWN_N_SUBSETS][COUNTDOWN_FORM_ANY]; /* By subset, then by form less one. */
  GHashTable *shared;                                 /* Owns the sets, if present. */
};

static guint
hash_key (gconstpointer key)
{
  return countdown_value_hash (*(const guint64 *) key, 32);
}

/* A store in which boards of dealt tiles share the sets of their equal subsets. */
GHashTable *
countdown_reach_new_store (void)
{
  return g_hash_table_new_full (hash_key, g_int64_equal, g_free,
                                (GDestroyNotify) countdown_value_set_free);
}

/* @store may be NULL. The arguments must outlive the result. */
CountdownReach *
countdown_reach_new (CountdownSubsets *subsets, CountdownStop *stop, GHashTable *store)
{
  CountdownReach *reach = g_new0 (CountdownReach, 1);

  reach->subsets = subsets;
  reach->stop = stop;
  reach->shared = store;
  return reach;
}

void
countdown_reach_free (CountdownReach *reach)
{
  if (reach->shared == NULL)
    for (CountdownTileSet tiles = 1; tiles <= countdown_subsets_get_all (reach->subsets); tiles++)
      for (guint form = 0; form < COUNTDOWN_FORM_ANY; form++)
        g_clear_pointer (&reach->sets[tiles][form], countdown_value_set_free);

  g_free (reach);
}

static CountdownValueSet *
build_set (CountdownReach *reach, CountdownTileSet tiles, CountdownForm form)
{
  CountdownValueSet *smalls[COUNTDOWN_N_SUBSETS / 2];
  CountdownValueSet *larges[COUNTDOWN_N_SUBSETS / 2];
  guint n_cuts = 0;

  if (reach->subsets->sizes[tiles] == 1)
    return countdown_value_set_new_single (
        reach->subsets->values[g_bit_nth_lsf (tiles, -1)].numerator);

  for (const guint8 *cut = countdown_subsets_get_cuts (reach->subsets, tiles); *cut != 0; cut++)
    {
      smalls[n_cuts] = countdown_reach_list (reach, *cut, COUNTDOWN_FORM_ANY);
      larges[n_cuts++] = countdown_reach_list (reach, tiles ^ *cut, COUNTDOWN_FORM_ANY);
    }

  return countdown_value_set_new_combined (smalls, larges, n_cuts, form, reach->stop);
}

static CountdownValueSet *
get_shared_set (CountdownReach *reach, CountdownTileSet tiles, CountdownForm form)
{
  CountdownValueSet *set;
  gint64 key = form;

  for (guint i = 0; i < reach->subsets->n_tiles; i++)
    if (tiles & (1U << i))
      key = key * (COUNTDOWN_MAX_TILE + 1) + reach->subsets->values[i].numerator;

  set = g_hash_table_lookup (reach->shared, &key);
  if (set == NULL)
    {
      set = build_set (reach, tiles, form);
      g_hash_table_insert (reach->shared, g_memdup2 (&key, sizeof key), set);
    }

  return set;
}

/* Returns what @tiles make by a last step of this @form. A lone tile has every form. */
CountdownValueSet *
countdown_reach_list (CountdownReach *reach, CountdownTileSet tiles, CountdownForm form)
{
  CountdownValueSet **set = &reach->sets[reach->subsets->canonical[tiles]][form - 1];

  if (G_UNLIKELY (*set == NULL))
    *set = reach->shared != NULL ? get_shared_set (reach, tiles, form)
                                 : build_set (reach, tiles, form);
  return *set;
}

/* Returns each value of @tiles once. Meant for the smaller part of a cut. */
const CountdownValueSet *
countdown_reach_get_values (CountdownReach *reach, CountdownTileSet tiles)
{
  CountdownValueSet *set = reach->sets[reach->subsets->canonical[tiles]][COUNTDOWN_FORM_ANY - 1];

  if (G_UNLIKELY (set == NULL))
    set = countdown_reach_list (reach, tiles, COUNTDOWN_FORM_ANY);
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
  if (goal > G_MAXINT64 || countdown_stop_poll (reach->stop))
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

  if (size <= listed_sizes[size] ||
      (size <= MAX_INDEXED_TILES &&
       reach->sets[reach->subsets->canonical[tiles]][COUNTDOWN_FORM_ANY - 1] != NULL))
    return countdown_value_set_contains (countdown_reach_get_values (reach, tiles), value);

  return search_backwards (reach, tiles, value, listed_sizes[size]);
}
