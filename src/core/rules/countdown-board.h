/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "core/rules/countdown-limits.h"
#include "core/rules/countdown-rules.h"

G_BEGIN_DECLS

/* A puzzle: tiles in slot order, a target, and the rules that join them. */
typedef struct
{
  const CountdownRules *rules;
  guint n_tiles;
  guint tiles[COUNTDOWN_MAX_TILES];
  guint target;
} CountdownBoard;

gboolean countdown_board_parse_some_tiles (CountdownBoard *board, const char *text, GError **error);
gboolean countdown_board_parse_tiles (CountdownBoard *board, const char *text, GError **error);
gboolean countdown_board_parse_target (CountdownBoard *board, const char *text, GError **error);
gboolean countdown_board_parse (CountdownBoard *board, const char *text, GError **error);
gboolean countdown_board_parse_pasted (CountdownBoard *board, const char *text, GError **error);
char *countdown_board_format_tiles (const CountdownBoard *board, const char *separator);
int countdown_board_count_spare (const CountdownBoard *board, guint tile);
gboolean countdown_board_check_pools (const CountdownBoard *board, GError **error);
gboolean countdown_board_check_standard (const CountdownBoard *board, GError **error);
guint countdown_board_count_large (const CountdownBoard *board);
gboolean countdown_board_check_playable (const CountdownBoard *board, GError **error);

G_END_DECLS
