/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define COUNTDOWN_N_LARGE_TILES 4

/* A way to play, as data for the one dealer, solver and workbench. */
typedef struct
{
  const char *id;      /* As in links, settings and on the command line. */
  const char *name;    /* Untranslated. */
  const char *summary; /* Untranslated. */
  guint n_tiles;
  guint large_tiles[COUNTDOWN_N_LARGE_TILES]; /* One of each. All 0 in a game of cards. */
  guint max_small;
  guint small_copies;
  guint min_target;
  guint max_target;
  guint seconds;       /* 0 for no clock. */
  gboolean fractions;  /* Any rational is legal, and only an exact answer counts. */
  gboolean every_tile; /* A value counts only when it uses all the tiles. */

  guint easy_steps; /* If not 0, every board dealt is solvable in so many easy steps. */
} CountdownRules;

typedef enum
{
  COUNTDOWN_RULES_CLASSIC,
  COUNTDOWN_RULES_JUNIOR,
  COUNTDOWN_RULES_AWKWARD,
  COUNTDOWN_RULES_EVERY_TILE,
  COUNTDOWN_RULES_LONG,
  COUNTDOWN_RULES_24,
  COUNTDOWN_N_RULES,
} CountdownRulesId;

/* Those before the 24 game are dealt in rounds and matches. */
#define COUNTDOWN_N_ROUND_RULES COUNTDOWN_RULES_24

const CountdownRules *countdown_rules_get (CountdownRulesId id);
const CountdownRules *countdown_rules_lookup (const char *id, GError **error);
guint countdown_rules_count_copies (const CountdownRules *rules, guint tile);
gboolean countdown_rules_has_large (const CountdownRules *rules);
CountdownRulesId countdown_rules_get_index (const CountdownRules *rules);

G_END_DECLS
