/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

#define COUNTDOWN_ARENA_OPTIONS_SIGNATURE "(uuuubu)"

typedef enum
{
  COUNTDOWN_HANDS_ANY,
  COUNTDOWN_HANDS_EASY,
  COUNTDOWN_HANDS_MEDIUM,
  COUNTDOWN_HANDS_HARD,
  COUNTDOWN_N_HANDS,
} CountdownHands;

/* How a game of the 24 Arena is played. */
typedef struct
{
  guint max_card;
  guint lives;
  guint proof_seconds;
  CountdownHands hands;
  gboolean for_points; /* The first to solve scores, and nobody goes out. */
  guint points;        /* Those that win such a game. */
} CountdownArenaOptions;

const char *countdown_hands_get_id (CountdownHands hands);
CountdownHands countdown_hands_from_id (const char *id);
CountdownArenaOptions countdown_arena_options_load (GSettings *settings);
GVariant *countdown_arena_options_serialize (const CountdownArenaOptions *options);
gboolean countdown_arena_options_deserialize (CountdownArenaOptions *options, GVariant *variant);

G_END_DECLS
