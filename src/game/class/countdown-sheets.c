/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "game/class/countdown-sheets.h"

/* Takes a complete @set. Free the result with g_free(). */
CountdownSheets *
countdown_sheets_new (const CountdownSet *set)
{
  CountdownSheets *sheets = g_new (CountdownSheets, 1);

  sheets->n_sets = 1;
  sheets->sets[0] = *set;
  return sheets;
}

/* Makes a set of the same size at each level, of the set's own boards and then new ones. The seed
 * comes from the boards, so that a sheet printed again matches its key. It is slow. */
gboolean
countdown_sheets_spread (CountdownSheets *sheets, GCancellable *cancellable, GError **error)
{
  g_autofree CountdownSet *source = countdown_set_copy (&sheets->sets[0]);
  guint32 seed = 0;

  for (guint i = 0; i < source->n_exercises; i++)
    seed = 31 * seed + source->exercises[i].board.target + source->exercises[i].board.tiles[0];

  for (CountdownLevel level = 0; level < COUNTDOWN_N_SHEET_LEVELS; level++)
    {
      CountdownSet *set = &sheets->sets[level];

      *set = *source;
      set->recipe.level = level;
      for (guint i = set->n_exercises; i-- > 0;)
        if (MIN (countdown_grade (&set->exercises[i].appraisal), COUNTDOWN_LEVEL_HARD) != level)
          countdown_set_remove (set, i);
      countdown_set_resize (set, source->n_exercises);
      if (!countdown_set_complete (set, seed + level, cancellable, error))
        return FALSE;
    }
  sheets->n_sets = COUNTDOWN_N_SHEET_LEVELS;
  return TRUE;
}
