/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Memory that is taken piece by piece and freed all at once. A search makes so many small lists
 * that to allocate each would cost as much as to fill it. All zero is empty. */
typedef struct
{
  GSList *blocks;
  char *next;
  gsize room;
} CountdownScratch;

void countdown_scratch_grow (CountdownScratch *scratch, gsize size);
void countdown_scratch_clear (CountdownScratch *scratch);

/* Returns @size bytes, not cleared, and aligned for 64-bit numbers. */
static inline gpointer
countdown_scratch_take (CountdownScratch *scratch, gsize size)
{
  size = (size + sizeof (guint64) - 1) / sizeof (guint64) * sizeof (guint64);
  if (G_UNLIKELY (size > scratch->room))
    countdown_scratch_grow (scratch, size);

  scratch->room -= size;
  scratch->next += size;
  return scratch->next - size;
}

/* Shortens the last piece taken, to stop at @end, which is aligned as the piece is. */
static inline void
countdown_scratch_give_back (CountdownScratch *scratch, gpointer end)
{
  scratch->room += scratch->next - (char *) end;
  scratch->next = end;
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CountdownScratch, countdown_scratch_clear)

G_END_DECLS
