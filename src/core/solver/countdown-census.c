/* SPDX-License-Identifier: MIT */

/* Sweeps every standard set of tiles, as countdown-sweep.c does one, but shares the work between
 * them. Each handful of up to four tiles is listed once. Each handful of five is marked once, and
 * its marks are handed to every set that it is part of.
 */

#include "config.h"

#include "core/solver/countdown-census.h"

#include "core/rules/countdown-board.h"
#include "core/rules/countdown-working.h"
#include "core/solver/countdown-marks.h"
#include "core/solver/countdown-subsets.h"

#define MAX_CLASSIC_TILE 100

/* Stands for a handful: two bits count the copies of each of the 14 kinds of tile. */
typedef guint Key;

typedef struct
{
  guint tile;
  guint n_copies;
  Key key;
} Kind;

typedef struct
{
  CountdownCensus *census;
  Kind kinds[sizeof (Key) * 4];
  guint n_kinds;

  CountdownScratch scratch;
  GHashTable *sets;  /* The values of each small handful, by its key. */
  GHashTable *marks; /* The targets that each whole set makes, likewise. */
  CountdownMarks spare;

  /* The handful in hand. Its tiles fall, so that the subsets have them in the same order. */
  CountdownBoard board;
  CountdownSubsets subsets;
  Key keys[COUNTDOWN_N_SUBSETS];
  const CountdownValueSet *found[COUNTDOWN_N_SUBSETS]; /* Spares most look-ups in the table. */
} Count;

typedef void (*HandfulFunc) (Count *count, CountdownTileSet all);

static const CountdownValueSet *find_set (Count *count, CountdownTileSet tiles);

static inline const CountdownValueSet *
get_set (Count *count, CountdownTileSet tiles)
{
  if (count->found[tiles] == NULL)
    count->found[tiles] = find_set (count, tiles);
  return count->found[tiles];
}

/* Leaves out the cuts whose larger part is too large to list. Returns how many are left. */
static guint
list_cuts (Count *count, CountdownTileSet tiles, CountdownValuePair *pairs)
{
  guint n_pairs = 0;

  for (const guint8 *cut = countdown_subsets_get_cuts (&count->subsets, tiles); *cut != 0; cut++)
    if (count->subsets.sizes[tiles ^ *cut] <= COUNTDOWN_MAX_REAL_TILES)
      pairs[n_pairs++] = (CountdownValuePair){ get_set (count, *cut),
                                               get_set (count, tiles ^ *cut) };
  return n_pairs;
}

static const CountdownValueSet *
find_set (Count *count, CountdownTileSet tiles)
{
  gpointer key = GUINT_TO_POINTER (count->keys[tiles]);
  CountdownValueSet *set = g_hash_table_lookup (count->sets, key);
  CountdownValuePair pairs[COUNTDOWN_MAX_LISTED_CUTS];

  if (set != NULL)
    return set;

  set = count->subsets.sizes[tiles] == 1
            ? countdown_value_set_new_single (&count->scratch,
                                              count->board.tiles[g_bit_nth_lsf (tiles, -1)])
            : countdown_value_set_new (&count->scratch, pairs, list_cuts (count, tiles, pairs));
  countdown_value_set_add_reals (set, &count->scratch);
  g_hash_table_insert (count->sets, key, set);
  return set;
}

static CountdownMarks
get_marks (Count *count, Key key)
{
  const CountdownRules *rules = count->board.rules;
  CountdownMarks *marks = g_hash_table_lookup (count->marks, GUINT_TO_POINTER (key));

  if (marks == NULL)
    {
      marks = countdown_scratch_take (&count->scratch, sizeof *marks);
      *marks = countdown_marks_new (&count->scratch, rules->min_target, rules->max_target);
      g_hash_table_insert (count->marks, GUINT_TO_POINTER (key), marks);
    }
  return *marks;
}

static void
mark_cuts (Count *count, CountdownTileSet tiles, CountdownMarks marks)
{
  CountdownValuePair pairs[COUNTDOWN_MAX_MARKED_CUTS];

  countdown_marks_add_cuts (marks, pairs, list_cuts (count, tiles, pairs), FALSE);
}

/* Steps are not counted, so the marks of fewer tiles can go in with those of all five. */
static void
hand_out_five (Count *count, CountdownTileSet all)
{
  Key key = count->keys[all];

  countdown_marks_reset (&count->spare);
  mark_cuts (count, all, count->spare);
  for (CountdownTileSet tiles = 1; tiles < all; tiles++)
    if (count->subsets.canonical[tiles] == tiles)
      countdown_marks_add_set (count->spare, get_set (count, tiles));

  for (const Kind *kind = count->kinds; kind < count->kinds + count->n_kinds; kind++)
    if (key / kind->key % 4 < kind->n_copies)
      {
        CountdownMarks marks = get_marks (count, key + kind->key);

        countdown_marks_add_marks (marks, count->spare);
        countdown_marks_add_tile (marks, count->spare, kind->tile);
      }
}

static void
count_six (Count *count, CountdownTileSet all)
{
  CountdownCensus *census = count->census;
  CountdownMarks marks = get_marks (count, count->keys[all]);
  guint n_large = countdown_board_count_large (&count->board);
  guint n_exact = 0;

  mark_cuts (count, all, marks);
  for (gsize target = marks.first; target <= marks.last; target++)
    {
      gboolean exact = countdown_marks_have (marks, target);

      census->n_sets_making[target] += exact;
      n_exact += exact;
    }

  census->n_sets[n_large]++;
  census->n_exact[n_large] += n_exact;
  census->n_complete_sets += n_exact == marks.last - marks.first + 1;
}

/* Fills the hand up to @n_tiles in every way, with tiles of @first_kind or later. */
static void
foreach_handful (Count *count, guint n_tiles, guint first_kind, HandfulFunc func)
{
  CountdownBoard *board = &count->board;
  CountdownTileSet next = 1U << board->n_tiles;

  if (board->n_tiles == n_tiles)
    {
      CountdownWorking start;

      countdown_working_init (&start, board);
      countdown_subsets_init (&count->subsets, &start);
      func (count, next - 1);
      return;
    }

  for (guint i = first_kind; i < count->n_kinds; i++)
    {
      const Kind *kind = &count->kinds[i];

      if (count->keys[next - 1] / kind->key % 4 == kind->n_copies)
        continue;

      for (CountdownTileSet rest = 0; rest < next; rest++)
        {
          count->keys[next | rest] = count->keys[rest] + kind->key;
          count->found[next | rest] = NULL;
        }
      board->tiles[board->n_tiles++] = kind->tile;
      foreach_handful (count, n_tiles, i, func);
      board->n_tiles--;
    }
}

CountdownCensus *
countdown_census_take (void)
{
  const CountdownRules *rules = countdown_rules_get (COUNTDOWN_RULES_CLASSIC);
  g_autoptr (GHashTable) sets = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) marks = g_hash_table_new (NULL, NULL);
  Count count = { g_new0 (CountdownCensus, 1), .sets = sets, .marks = marks, .board = { rules } };

  for (guint tile = MAX_CLASSIC_TILE; tile > 0; tile--)
    {
      Kind kind = { tile, countdown_rules_count_copies (rules, tile), 1U << 2 * count.n_kinds };

      if (kind.n_copies > 0)
        count.kinds[count.n_kinds++] = kind;
    }

  count.spare = countdown_marks_new_before_tile (&count.scratch, rules->max_target,
                                                 MAX_CLASSIC_TILE);
  foreach_handful (&count, 5, 0, hand_out_five);
  foreach_handful (&count, 6, 0, count_six);
  countdown_scratch_clear (&count.scratch);
  return count.census;
}
