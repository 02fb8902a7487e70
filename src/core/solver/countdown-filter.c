/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/solver/countdown-filter.h"

#include <string.h>

/* Filters by the lowest @bits, which must be the same for every use of @table. */
CountdownFilter
countdown_filter_new (const CountdownValueSet *set,
                      guint bits,
                      CountdownFilterTable *table,
                      CountdownScratch *scratch)
{
  guint32 size = 1U << bits;
  guint8 *cells;
  guint8 bit;

  if (table->next_bit == 0)
    *table = (CountdownFilterTable){ memset (countdown_scratch_take (scratch, size), 0, size), 1 };

  cells = table->cells;
  bit = table->next_bit;
  table->next_bit <<= 1;
  for (const guint64 *at = set->values, *end = at + set->n_values; at < end; at++)
    cells[*at & (size - 1)] |= bit;
  return (CountdownFilter){ cells, size - 1, bit };
}
