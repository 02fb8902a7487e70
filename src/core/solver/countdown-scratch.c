/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/solver/countdown-scratch.h"

/* Enough for most boards of six tiles. */
#define BLOCK_SIZE (64 << 10)

/* Starts a block with room for @size bytes at least. */
void
countdown_scratch_grow (CountdownScratch *scratch, gsize size)
{
  scratch->room = MAX (size, BLOCK_SIZE);
  scratch->next = g_malloc (scratch->room);
  scratch->blocks = g_slist_prepend (scratch->blocks, scratch->next);
}

void
countdown_scratch_clear (CountdownScratch *scratch)
{
  g_slist_free_full (scratch->blocks, g_free);
  *scratch = (CountdownScratch){ 0 };
}
