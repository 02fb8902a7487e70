/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "core/rules/countdown-opponent.h"
#include "game/store/countdown-figures.h"
#include "game/store/countdown-record.h"

G_BEGIN_DECLS

CountdownTotals countdown_statistics_load (GSettings *store);
void countdown_statistics_record (GSettings *store, const CountdownRecord *round);
void countdown_statistics_reset (GSettings *store);
void countdown_statistics_record_arena_win (GSettings *store, const char *champion);

G_END_DECLS
