/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/rules/countdown-board.h"
#include "game/arena/countdown-lobby.h"

G_BEGIN_DECLS

#define COUNTDOWN_LIVES 3
#define COUNTDOWN_NO_SEAT G_MAXUINT
#define COUNTDOWN_RACE_LENGTH (60 * G_TIME_SPAN_SECOND)
#define COUNTDOWN_PROOF_LENGTH (30 * G_TIME_SPAN_SECOND)

/* What everyone can see of one player. Times count from the start of the race. */
typedef struct
{
  guint lives;
  CountdownClaim claim;
  guint place; /* 1 for the first to buzz, or 0. */
  guint n_challenged;
  guint n_exposed; /* Challenges that it failed. */
  guint n_caught;  /* False claims that it exposed. */
  gint64 buzz_time;
  gint64 fastest_true_buzz; /* Or 0. */
} CountdownPlayer;

/* All that is public in a game of the 24 Arena, and so all that a bot is shown. */
typedef struct
{
  CountdownPlayer players[COUNTDOWN_MAX_SEATS];
  CountdownBoard hand;
  guint n_hands;
  guint accuser;
  guint accused;
  guint loser;
} CountdownTable;

gboolean countdown_player_is_thinking (const CountdownPlayer *player);
guint countdown_table_count_thinking (const CountdownTable *table);
guint countdown_table_count_alive (const CountdownTable *table);
void countdown_table_deal (CountdownTable *table, const CountdownBoard *hand);
void
countdown_table_add_buzz (CountdownTable *table, guint seat, CountdownClaim claim, gint64 time);
guint countdown_table_find_slowest (const CountdownTable *table, GRand *rand);
gboolean countdown_table_can_accuse (const CountdownTable *table, guint seat);
guint countdown_table_find_champion (const CountdownTable *table);
guint countdown_table_find_fastest (const CountdownTable *table);

G_END_DECLS
