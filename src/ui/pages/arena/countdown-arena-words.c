/* SPDX-License-Identifier: MIT */

/* What the Arena says, as plain text that can be tested without a display. */

#include "config.h"

#include "ui/pages/arena/countdown-arena-words.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-working.h"
#include "game/arena/countdown-lobby.h"

static char *
get_name (CountdownArena *arena, guint seat)
{
  return seat != COUNTDOWN_NO_SEAT
             ? countdown_lobby_get_name (countdown_arena_get_lobby (arena), seat)
             : NULL;
}

/* Returns "1st · has 24". */
char *
countdown_describe_claim (const CountdownPlayer *player)
{
  const char *places[COUNTDOWN_MAX_SEATS] = { _ ("1st"), _ ("2nd"), _ ("3rd"), _ ("4th") };

  if (player->claim == COUNTDOWN_NO_CLAIM)
    return g_strdup (player->lives > 0 ? _ ("thinking…") : _ ("out"));

  /* Translators: %s is a place in the order of buzzes, such as “1st”. */
  return g_strdup_printf (player->claim == COUNTDOWN_CLAIM_24 ? _ ("%s · has 24")
                                                              : _ ("%s · no solution"),
                          places[player->place - 1]);
}

char *
countdown_describe_lives (guint lives)
{
  return g_strdup_printf (ngettext ("%u life left", "%u lives left", lives), lives);
}

static char *
describe_verdict (CountdownArena *arena)
{
  const CountdownTable *table = countdown_arena_get_table (arena);
  g_autofree char *accused = get_name (arena, table->accused);

  if (table->loser == COUNTDOWN_NO_SEAT)
    return g_strdup (_ ("Nobody buzzed"));
  if (table->players[table->accused].claim == COUNTDOWN_CLAIM_24)
    return g_strdup_printf (
        table->loser == table->accused ? _ ("%s could not prove it") : _ ("%s proved it"), accused);
  return g_strdup_printf (table->loser == table->accused ? _ ("%s is wrong: there is a solution")
                                                         : _ ("%s is right: there is no solution"),
                          accused);
}

static char *
describe_race (CountdownArena *arena)
{
  const CountdownTable *table = countdown_arena_get_table (arena);

  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    if (countdown_table_count_thinking (table) == 1 &&
        countdown_player_is_thinking (&table->players[i]))
      {
        g_autofree char *name = get_name (arena, i);

        return g_strdup_printf (_ ("%s is last: buzz to accuse"), name);
      }
  return g_strdup (_ ("Make 24 with all four cards"));
}

char *
countdown_describe_arena_headline (CountdownArena *arena)
{
  const CountdownTable *table = countdown_arena_get_table (arena);
  g_autofree char *accuser = get_name (arena, table->accuser);
  g_autofree char *accused = get_name (arena, table->accused);
  g_autofree char *champion = get_name (arena, countdown_table_find_champion (table));

  if (countdown_arena_is_paused (arena))
    return g_strdup (_ ("Paused"));

  switch (countdown_arena_get_phase (arena))
    {
    case COUNTDOWN_ARENA_DEALING:
      return g_strdup (_ ("Get ready…"));
    case COUNTDOWN_ARENA_RACE:
      return describe_race (arena);
    case COUNTDOWN_ARENA_ACCUSATION:
      return g_strdup_printf (countdown_arena_awaits_human (arena)
                                  ? _ ("%s, who is bluffing?")
                                  : _ ("%s was slowest, and accuses…"),
                              accuser);
    case COUNTDOWN_ARENA_PROOF:
      return g_strdup_printf (_ ("%s challenges %s: prove it!"), accuser, accused);
    case COUNTDOWN_ARENA_VERDICT:
      return describe_verdict (arena);
    case COUNTDOWN_ARENA_OVER:
    default:
      return g_strdup_printf (_ ("%s is the champion"), champion);
    }
}

/* What a verdict costs. */
char *
countdown_describe_arena_loss (CountdownArena *arena)
{
  const CountdownTable *table = countdown_arena_get_table (arena);
  g_autofree char *loser = get_name (arena, table->loser);

  if (loser == NULL)
    return g_strdup (_ ("No life is lost"));
  return g_strdup_printf (
      table->players[table->loser].lives > 0 ? _ ("%s loses a life") : _ ("%s is out"), loser);
}

char *
countdown_describe_arena_solution (CountdownArena *arena)
{
  const CountdownWorking *solution = countdown_arena_get_solution (arena);

  return solution != NULL ? countdown_working_to_string (solution, "   →   ")
                          : g_strdup (_ ("These cards cannot make 24"));
}

/* The story of a finished game, a line for each fact. */
char *
countdown_describe_arena_summary (CountdownArena *arena)
{
  const CountdownTable *table = countdown_arena_get_table (arena);
  guint fastest = countdown_table_find_fastest (table);
  g_autofree char *fastest_name = get_name (arena, fastest);
  GString *text = g_string_new (NULL);
  guint n_caught = 0;

  g_string_append_printf (text, ngettext ("%u hand played", "%u hands played", table->n_hands),
                          table->n_hands);
  if (fastest_name != NULL)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("Fastest true buzz: %s, in %.2f seconds"), fastest_name,
                              (double) table->players[fastest].fastest_true_buzz /
                                  G_TIME_SPAN_SECOND);
    }
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    {
      g_autofree char *name = get_name (arena, i);
      guint count = table->players[i].n_caught;

      n_caught += count;
      if (count == 0)
        continue;
      g_string_append_c (text, '\n');
      g_string_append_printf (text, ngettext ("%s caught %u bluff", "%s caught %u bluffs", count),
                              name, count);
    }
  if (n_caught == 0)
    g_string_append_printf (text, "\n%s", _ ("No bluff was caught"));
  return g_string_free (text, FALSE);
}
