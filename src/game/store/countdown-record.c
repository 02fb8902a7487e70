/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "game/store/countdown-record.h"

void
countdown_record_clear (CountdownRecord *record)
{
  g_clear_pointer (&record->moves, g_free);
}
