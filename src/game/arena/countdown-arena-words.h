/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/arena/countdown-arena.h"
#include "game/arena/countdown-table.h"

G_BEGIN_DECLS

char *countdown_describe_claim (const CountdownPlayer *player);
char *countdown_describe_lives (guint lives);
char *countdown_describe_points (const CountdownTable *table, guint seat);
const char *countdown_describe_ruling (CountdownRuling ruling);
char *countdown_describe_arena_title (CountdownArena *arena);
const char *countdown_describe_arena_way_on (CountdownArena *arena);
char *countdown_describe_arena_headline (CountdownArena *arena);
char *countdown_describe_arena_draw (CountdownArena *arena);
char *countdown_describe_arena_author (CountdownArena *arena);
char *countdown_describe_arena_loss (CountdownArena *arena);
char *countdown_describe_arena_solution (CountdownArena *arena);
char *countdown_describe_arena_summary (CountdownArena *arena);

G_END_DECLS
