/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "core/countdown-subsets.h"
#include "core/countdown-value-set.h"
#include "core/countdown-working.h"

G_BEGIN_DECLS

/* The most tiles for which countdown_reach_sweep() is complete. */
#define COUNTDOWN_MAX_SWEPT_TILES 6

/* A cell of a sweep that nothing reaches. */
#define COUNTDOWN_UNREACHED G_MAXUINT8

typedef struct _CountdownReach CountdownReach;

GHashTable *countdown_reach_new_store (void);
CountdownReach *countdown_reach_new (CountdownSubsets *subsets, GHashTable *store);
void countdown_reach_free (CountdownReach *reach);
const CountdownValueSet *countdown_reach_get_values (CountdownReach *reach, CountdownTileSet tiles);
gboolean countdown_reach_makes (CountdownReach *reach, CountdownTileSet tiles, guint64 value);
guint8 *countdown_reach_sweep (CountdownReach *reach, guint min_tiles, guint first, guint last);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CountdownReach, countdown_reach_free)

G_END_DECLS
