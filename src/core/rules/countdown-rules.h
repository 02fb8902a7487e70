/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The most large tiles that a player can ask for. */
#define COUNTDOWN_N_LARGE_TILES 4

#define COUNTDOWN_MAX_POOLS 3
#define COUNTDOWN_MAX_POOL_SIZE 52
#define COUNTDOWN_MAX_BANDS 10

/* What a pool's @n_drawn can be, other than a plain count. */
#define COUNTDOWN_DRAW_CHOSEN (-1) /* As many large tiles as the player asks for. */
#define COUNTDOWN_DRAW_REST (-2)   /* As many as fill the board. */

/* Tiles face down, to draw from. */
typedef struct
{
  guint tiles[COUNTDOWN_MAX_POOL_SIZE]; /* Every copy is listed. The unused places are 0. */
  int n_drawn;
  gboolean replaced; /* A tile goes back before the next is drawn. */
} CountdownPool;

typedef struct
{
  guint max_distance;
  guint points;
} CountdownBand;

typedef struct
{
  CountdownBand bands[COUNTDOWN_MAX_BANDS]; /* Nearest first. The unused ones have no points. */
  guint further_points;                     /* For a declaration beyond the last band. */
  gboolean everyone_scores;                 /* Or else only the closest. */
} CountdownScoring;

/* Turns the difficulty of a board into a rating. */
typedef struct
{
  double middle; /* The difficulty of a middling board. */
  double points; /* Rating points for a unit of difficulty. */
} CountdownRatingScale;

/* A way to play, as data for the one dealer, solver and workbench. */
typedef struct
{
  const char *id;      /* As in links, settings and on the command line. */
  const char *name;    /* Untranslated. */
  const char *summary; /* Untranslated. */

  guint n_tiles;
  CountdownPool pools[COUNTDOWN_MAX_POOLS]; /* In the order of drawing. The unused are empty. */
  guint max_small;                          /* A tile above this is a large one. */
  gboolean cards; /* Dealt and shown as a hand of cards, and so not offered for a numbers round. */
  guint min_target;
  guint max_target;
  guint easy_steps; /* If not 0, every board dealt is solvable in so many easy steps. */

  gboolean fractions;  /* A step may make any rational. The solver then needs @exact_only. */
  gboolean exact_only; /* A value counts only when it is the target. */
  gboolean every_tile; /* A value counts only when it uses all the tiles. */
  guint seconds;       /* 0 for no clock. */
  CountdownScoring scoring;
  CountdownRatingScale rating;
} CountdownRules;

/* The first rows of the table, which code asks for by name. A further row needs no name here. */
typedef enum
{
  COUNTDOWN_RULES_CLASSIC,
  COUNTDOWN_RULES_JUNIOR,
  COUNTDOWN_RULES_AWKWARD,
  COUNTDOWN_RULES_EVERY_TILE,
  COUNTDOWN_RULES_LONG,
  COUNTDOWN_RULES_24,
} CountdownRulesId;

guint countdown_rules_count (void);
const CountdownRules *countdown_rules_get (guint index);
guint countdown_rules_get_index (const CountdownRules *rules);
const CountdownRules *countdown_rules_lookup (const char *id, GError **error);
char *countdown_rules_list_ids (void);
char *countdown_rules_format (const CountdownRules *rules);
guint countdown_rules_count_copies (const CountdownRules *rules, guint tile);
gboolean countdown_rules_chooses_large (const CountdownRules *rules);

guint countdown_pool_get_size (const CountdownPool *pool);

G_END_DECLS
