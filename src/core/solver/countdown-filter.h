/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "core/solver/countdown-scratch.h"
#include "core/solver/countdown-value-set.h"

G_BEGIN_DECLS

/* Rules out nearly every value that a set lacks, by its lowest bits alone. A cell is a byte, which
 * is the quickest to look up, and eight filters share it. */
typedef struct
{
  const guint8 *cells;
  guint32 mask;
  guint8 bit;
} CountdownFilter;

/* The cells that the next filter of some size will share. All zero is a fresh start. */
typedef struct
{
  guint8 *cells;
  guint8 next_bit;
} CountdownFilterTable;

CountdownFilter countdown_filter_new (const CountdownValueSet *set,
                                      guint bits,
                                      CountdownFilterTable *table,
                                      CountdownScratch *scratch);

/* Returns a filter that rules out nothing. */
static inline CountdownFilter
countdown_filter_new_open (void)
{
  static const guint8 cell = 1;

  return (CountdownFilter){ &cell, 0, cell };
}

static inline gboolean
countdown_filter_passes_either (const CountdownFilter *filter, guint64 a, guint64 b)
{
  return ((filter->cells[a & filter->mask] | filter->cells[b & filter->mask]) & filter->bit) != 0;
}

G_END_DECLS
