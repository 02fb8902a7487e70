/* SPDX-License-Identifier: MIT */

/* Which whole numbers each subset of the tiles can make, using all of that subset.
 *
 * Every working ends in a step that joins what two parts of its tiles made. So the values of a
 * subset follow from those of its parts, over every way to cut it in two. Each further tile makes
 * such a set ten times larger, so only small ones are listed. A question about more tiles is
 * worked backwards: for each value of the smaller part, each operator leaves just one value that
 * the larger part would have to make. That is looked up if the larger part is listed, or else asked
 * in the same way.
 *
 * Nothing is lost, because no legal step is left out, not even × 1. The only work skipped is on
 * subsets and cuts that repeat others because two tiles are equal. Values past 63 bits are dropped:
 * they take seven tiles to make, and the one tile left cannot bring them back near a target.
 */

#include "config.h"

#include "core/solver/countdown-reach.h"

#include "core/rules/countdown-limits.h"
#include "core/rules/countdown-number.h"

/* A value of the smaller part of a cut, and the larger part. */
typedef struct
{
  guint64 known;
  CountdownTileSet rest;
} Lead;

/* What has been worked out about one subset. Each list is NULL until it is needed. */
typedef struct
{
  CountdownValueSet *set;
  const CountdownValueSet *filtered; /* The same, once it has its filter. */
  const CountdownValueSet *ordered;
  const Lead *leads;
  guint n_leads;
  guint n_questions;
} Subset;

struct _CountdownReach
{
  CountdownSubsets *subsets;
  CountdownStop *stop;
  CountdownScratch scratch;
  Subset known[]; /* Only the canonical ones are used. */
};

/* The arguments must outlive the result. */
CountdownReach *
countdown_reach_new (CountdownSubsets *subsets, CountdownStop *stop)
{
  CountdownReach *reach = g_malloc0 (sizeof *reach + (sizeof (Subset) << subsets->n_tiles));

  reach->subsets = subsets;
  reach->stop = stop;
  return reach;
}

void
countdown_reach_free (CountdownReach *reach)
{
  countdown_scratch_clear (&reach->scratch);
  g_free (reach);
}

static inline Subset *
get_subset (CountdownReach *reach, CountdownTileSet tiles)
{
  return &reach->known[reach->subsets->canonical[tiles]];
}

static CountdownValueSet *
build_set (CountdownReach *reach, CountdownTileSet tiles)
{
  CountdownValuePair pairs[COUNTDOWN_MAX_LISTED_CUTS];
  guint n_pairs = 0;

  if (reach->subsets->sizes[tiles] == 1)
    return countdown_value_set_new_single (
        &reach->scratch, reach->subsets->values[g_bit_nth_lsf (tiles, -1)].numerator);

  for (const guint8 *cut = countdown_subsets_get_cuts (reach->subsets, tiles); *cut != 0; cut++)
    pairs[n_pairs++] = (CountdownValuePair){ countdown_reach_list (reach, *cut),
                                             countdown_reach_list (reach, tiles ^ *cut) };
  return countdown_value_set_new (&reach->scratch, pairs, n_pairs);
}

static inline CountdownValueSet *
get_set (CountdownReach *reach, CountdownTileSet tiles)
{
  Subset *subset = get_subset (reach, tiles);

  if (G_UNLIKELY (subset->set == NULL))
    subset->set = build_set (reach, tiles);
  return subset->set;
}

/* Returns what @tiles make. They are COUNTDOWN_MAX_LISTED_TILES at most. */
const CountdownValueSet *
countdown_reach_list (CountdownReach *reach, CountdownTileSet tiles)
{
  return get_set (reach, tiles);
}

const CountdownValueSet *
countdown_reach_list_sorted (CountdownReach *reach, CountdownTileSet tiles)
{
  CountdownValueSet *set = get_set (reach, tiles);

  if (set->sorted == NULL)
    countdown_value_set_add_sorted (set, &reach->scratch);
  return set;
}

const CountdownValueSet *
countdown_reach_list_reals (CountdownReach *reach, CountdownTileSet tiles)
{
  CountdownValueSet *set = get_set (reach, tiles);

  if (set->reals.start == NULL)
    countdown_value_set_add_reals (set, &reach->scratch);
  return set;
}

/* Returns each value of @tiles once, in the order that decides which working is found first. Meant
 * for the smaller part of a cut. */
const CountdownValueSet *
countdown_reach_get_values (CountdownReach *reach, CountdownTileSet tiles)
{
  Subset *subset = get_subset (reach, tiles);
  CountdownValuePair pairs[COUNTDOWN_MAX_LISTED_CUTS];
  guint n_pairs = 0;

  if (subset->ordered != NULL)
    return subset->ordered;
  if (reach->subsets->sizes[tiles] == 1)
    return subset->ordered = get_set (reach, tiles);

  for (const guint8 *cut = countdown_subsets_get_cuts (reach->subsets, tiles); *cut != 0; cut++)
    pairs[n_pairs++] = (CountdownValuePair){ countdown_reach_get_values (reach, *cut),
                                             countdown_reach_get_values (reach, tiles ^ *cut) };
  return subset->ordered = countdown_value_set_new_ordered (&reach->scratch, pairs, n_pairs);
}

/* Lays the cuts of @tiles end to end. One long loop is far better predicted than many short ones.
 */
static void
list_leads (CountdownReach *reach, CountdownTileSet tiles)
{
  const guint8 *cuts = countdown_subsets_get_cuts (reach->subsets, tiles);
  Subset *subset = get_subset (reach, tiles);
  Lead *lead;

  for (const guint8 *cut = cuts; *cut != 0; cut++)
    subset->n_leads += get_set (reach, *cut)->n_values;

  subset->leads = lead = countdown_scratch_take (&reach->scratch, subset->n_leads * sizeof *lead);
  for (const guint8 *cut = cuts; *cut != 0; cut++)
    {
      const CountdownValueSet *small = get_set (reach, *cut);

      for (guint i = 0; i < small->n_values; i++)
        *lead++ = (Lead){ small->values[i], reach->subsets->canonical[tiles ^ *cut] };
    }
}

/* Whether a step with the value of @lead, and one that its other tiles make, gives @goal. */
static inline gboolean
follow (CountdownReach *reach, const Lead *lead, guint64 goal)
{
  const CountdownValueSet *set = reach->known[lead->rest].filtered;
  guint64 high = MAX (lead->known, goal);
  guint64 low = MIN (lead->known, goal);
  guint64 quotient = countdown_value_divide (high, low);
  guint64 product;

  /* Nearly every lead fails, which the filter can tell with a single branch. */
  if (set != NULL && !(countdown_value_set_may_contain (set, high + low) |
                       countdown_value_set_may_contain (set, high - low) |
                       countdown_value_set_may_contain (set, high * low) |
                       countdown_value_set_may_contain (set, quotient)))
    return FALSE;

  return countdown_reach_makes (reach, lead->rest, quotient) ||
         countdown_reach_makes (reach, lead->rest, high - low) ||
         countdown_reach_makes (reach, lead->rest, high + low) ||
         (g_uint64_checked_mul (&product, high, low) &&
          countdown_reach_makes (reach, lead->rest, product));
}

static gboolean
search_backwards (CountdownReach *reach, CountdownTileSet tiles, guint64 goal)
{
  const Subset *subset = get_subset (reach, tiles);

  if (countdown_stop_poll (reach->stop))
    return FALSE;
  if (subset->leads == NULL)
    list_leads (reach, tiles);

  for (const Lead *lead = subset->leads, *end = lead + subset->n_leads; lead < end; lead++)
    if (follow (reach, lead, goal))
      return TRUE;
  return FALSE;
}

gboolean
countdown_reach_makes (CountdownReach *reach, CountdownTileSet tiles, guint64 value)
{
  /* A subset is listed once its questions have cost about as much as the list will. */
  static const guint patience[COUNTDOWN_MAX_LISTED_TILES + 1] = { [4] = 16, [5] = 64 };
  Subset *subset = get_subset (reach, tiles);
  guint size = reach->subsets->sizes[tiles];

  if (value == 0 || value > G_MAXINT64)
    return FALSE;

  if (subset->filtered == NULL)
    {
      if (size > COUNTDOWN_MAX_LISTED_TILES ||
          (subset->set == NULL && subset->n_questions++ < patience[size]))
        return search_backwards (reach, tiles, value);

      countdown_value_set_add_filter (get_set (reach, tiles), &reach->scratch);
      subset->filtered = subset->set;
    }
  return countdown_value_set_contains (subset->filtered, value);
}
