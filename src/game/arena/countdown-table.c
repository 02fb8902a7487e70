/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "game/arena/countdown-table.h"

#include "game/arena/countdown-lobby.h"

/* For how many hands a blind buzz is remembered. */
#define BLIND_MEMORY 3

gboolean
countdown_ruling_upholds (CountdownRuling ruling)
{
  return ruling == COUNTDOWN_RULING_PROVED || ruling == COUNTDOWN_RULING_IMPOSSIBLE;
}

gboolean
countdown_player_is_thinking (const CountdownPlayer *player)
{
  return player->lives > 0 && player->claim == COUNTDOWN_NO_CLAIM;
}

guint
countdown_table_count_thinking (const CountdownTable *table)
{
  guint count = 0;

  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    count += countdown_player_is_thinking (&table->players[i]);
  return count;
}

guint
countdown_table_count_alive (const CountdownTable *table)
{
  guint count = 0;

  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    count += table->players[i].lives > 0;
  return count;
}

void
countdown_table_deal (CountdownTable *table, const CountdownBoard *hand)
{
  table->hand = *hand;
  table->n_hands++;
  table->accuser = table->accused = table->loser = COUNTDOWN_NO_SEAT;
  table->ruling = COUNTDOWN_RULING_NONE;
  table->accuser_was_drawn = FALSE;
  table->race_time = 0;
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    {
      table->players[i].claim = COUNTDOWN_NO_CLAIM;
      table->players[i].place = 0;
      table->players[i].buzz_time = 0;
      table->players[i].locked_until = 0;
    }
}

/* Takes its place by @time, behind any buzz at the same instant. */
void
countdown_table_add_buzz (CountdownTable *table, guint seat, CountdownClaim claim, gint64 time)
{
  guint place = 1;

  for (CountdownPlayer *other = table->players; other < table->players + COUNTDOWN_MAX_SEATS;
       other++)
    if (other->place > 0 && other->buzz_time <= time)
      place++;
    else if (other->place > 0)
      other->place++;

  table->players[seat].claim = claim;
  table->players[seat].place = place;
  table->players[seat].buzz_time = time;
}

/* Returns the last to buzz, or one drawn from those who never did. */
guint
countdown_table_find_slowest (const CountdownTable *table, GRand *rand)
{
  guint n_silent = countdown_table_count_thinking (table);
  guint pick = n_silent > 0 ? g_rand_int_range (rand, 0, (gint32) n_silent) : 0;

  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    if (n_silent > 0 ? countdown_player_is_thinking (&table->players[i]) && pick-- == 0
                     : table->players[i].place == countdown_table_count_alive (table))
      return i;
  g_return_val_if_reached (0);
}

gboolean
countdown_table_can_accuse (const CountdownTable *table, guint seat)
{
  return seat < COUNTDOWN_MAX_SEATS && seat != table->accuser && table->players[seat].place > 0;
}

/* Whether somebody who has lately buzzed blind is free to do so again. */
gboolean
countdown_table_has_blind_buzzer (const CountdownTable *table)
{
  for (const CountdownPlayer *player = table->players;
       player < table->players + COUNTDOWN_MAX_SEATS; player++)
    if (countdown_player_is_thinking (player) && player->locked_until == 0 &&
        player->blind_hand > 0 && table->n_hands <= player->blind_hand + BLIND_MEMORY)
      return TRUE;
  return FALSE;
}

/* Returns the one player left, or the one with the points, or COUNTDOWN_NO_SEAT. */
guint
countdown_table_find_champion (const CountdownTable *table)
{
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    if (table->goal > 0 ? table->players[i].points >= table->goal
                        : table->players[i].lives > 0 && countdown_table_count_alive (table) == 1)
      return i;
  return COUNTDOWN_NO_SEAT;
}

/* Returns who made the fastest true buzz of the game, or COUNTDOWN_NO_SEAT. */
guint
countdown_table_find_fastest (const CountdownTable *table)
{
  guint fastest = COUNTDOWN_NO_SEAT;

  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    {
      gint64 time = table->players[i].fastest_true_buzz;

      if (time > 0 &&
          (fastest == COUNTDOWN_NO_SEAT || time < table->players[fastest].fastest_true_buzz))
        fastest = i;
    }
  return fastest;
}
