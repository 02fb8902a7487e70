/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "game/store/countdown-record.h"

void
countdown_record_clear (CountdownRecord *record)
{
  g_clear_pointer (&record->moves, g_free);
}

CountdownRecord *
countdown_record_copy (const CountdownRecord *record)
{
  CountdownRecord *copy = g_memdup2 (record, sizeof *record);

  copy->moves = g_strdup (record->moves);
  return copy;
}

void
countdown_record_free (CountdownRecord *record)
{
  if (record != NULL)
    countdown_record_clear (record);
  g_free (record);
}
