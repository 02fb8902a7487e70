/* SPDX-License-Identifier: MIT */

/* What the Arena says, in the window and on phones. */

#include "config.h"

#include "game/arena/countdown-arena-words.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-working.h"
#include "game/arena/countdown-lobby.h"

static char *
get_name (CountdownArena *arena, guint seat)
{
  return seat != COUNTDOWN_NO_SEAT
             ? countdown_lobby_mention (countdown_arena_get_lobby (arena), seat)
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

char *
countdown_describe_points (const CountdownTable *table, guint seat)
{
  /* Translators: a player's points, then those that win. */
  return g_strdup_printf (_ ("%u of %u"), table->players[seat].points, table->goal);
}

/* The verdict in a word or two. */
const char *
countdown_describe_ruling (CountdownRuling ruling)
{
  const char *words[] = {
    [COUNTDOWN_RULING_NONE] = _ ("Time!"),
    [COUNTDOWN_RULING_GAVE_UP] = _ ("Bluff!"),
    [COUNTDOWN_RULING_OUT_OF_TIME] = _ ("Out of time!"),
    [COUNTDOWN_RULING_SOLVABLE] = _ ("Wrong!"),
    [COUNTDOWN_RULING_PROVED] = _ ("Proved!"),
    [COUNTDOWN_RULING_IMPOSSIBLE] = _ ("True!"),
  };

  return words[ruling];
}

static char *
describe_verdict (CountdownArena *arena)
{
  const CountdownTable *table = countdown_arena_get_table (arena);
  g_autofree char *accused = get_name (arena, table->accused);

  switch (table->ruling)
    {
    case COUNTDOWN_RULING_GAVE_UP:
      return g_strdup_printf (_ ("Bluff caught: %s could not prove it"), accused);
    case COUNTDOWN_RULING_OUT_OF_TIME:
      return g_strdup_printf (_ ("%s did not prove it in time"), accused);
    case COUNTDOWN_RULING_SOLVABLE:
      return g_strdup_printf (_ ("%s is wrong: there is a solution"), accused);
    case COUNTDOWN_RULING_PROVED:
      return g_strdup_printf (_ ("%s proved it"), accused);
    case COUNTDOWN_RULING_IMPOSSIBLE:
      return g_strdup_printf (_ ("%s is right: there is no solution"), accused);
    case COUNTDOWN_RULING_NONE:
    default:
      return g_strdup (table->goal > 0 ? _ ("Nobody solved it") : _ ("Nobody buzzed"));
    }
}

static char *
describe_race (CountdownArena *arena)
{
  const CountdownTable *table = countdown_arena_get_table (arena);

  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    if (table->goal == 0 && countdown_table_count_thinking (table) == 1 &&
        countdown_player_is_thinking (&table->players[i]))
      {
        g_autofree char *name = get_name (arena, i);

        return g_strdup_printf (_ ("%s is last: buzz to accuse"), name);
      }
  return g_strdup (_ ("Make 24 with all four cards"));
}

char *
countdown_describe_arena_title (CountdownArena *arena)
{
  return g_strdup_printf (_ ("24 Arena · hand %u"), countdown_arena_get_table (arena)->n_hands);
}

/* The label of the button that moves a waiting game on. */
const char *
countdown_describe_arena_way_on (CountdownArena *arena)
{
  if (countdown_arena_get_phase (arena) == COUNTDOWN_ARENA_OVER)
    return _ ("Rematch");
  if (countdown_arena_is_paused (arena))
    return _ ("Resume");
  return countdown_table_find_champion (countdown_arena_get_table (arena)) != COUNTDOWN_NO_SEAT
             ? _ ("Continue")
             : _ ("Next Hand");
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
      return table->ruling != COUNTDOWN_RULING_NONE ? describe_verdict (arena)
                                                    : g_strdup (_ ("Get ready…"));
    case COUNTDOWN_ARENA_RACE:
      return describe_race (arena);
    case COUNTDOWN_ARENA_ACCUSATION:
      return g_strdup_printf (countdown_arena_awaits_human (arena) ? _ ("%s, who is bluffing?")
                              : table->accuser_was_drawn           ? _ ("%s accuses…")
                                                         : _ ("%s was slowest, and accuses…"),
                              accuser);
    case COUNTDOWN_ARENA_PROOF:
      if (accuser == NULL)
        return g_strdup_printf (_ ("%s has 24: prove it!"), accused);
      return g_strdup_printf (_ ("%s challenges %s: prove it!"), accuser, accused);
    case COUNTDOWN_ARENA_VERDICT:
      return describe_verdict (arena);
    case COUNTDOWN_ARENA_OVER:
    default:
      return g_strdup_printf (_ ("%s is the champion"), champion);
    }
}

/* Returns NULL unless the Accuser of this hand was drawn by lot. */
char *
countdown_describe_arena_draw (CountdownArena *arena)
{
  const CountdownTable *table = countdown_arena_get_table (arena);
  g_autofree char *accuser = get_name (arena, table->accuser);

  if (!table->accuser_was_drawn || countdown_arena_get_phase (arena) == COUNTDOWN_ARENA_OVER)
    return NULL;
  return g_strdup_printf (_ ("Several never buzzed: a draw made %s the Accuser"), accuser);
}

static char *
describe_point (CountdownArena *arena)
{
  const CountdownTable *table = countdown_arena_get_table (arena);
  g_autofree char *accused = get_name (arena, table->accused);

  if (countdown_ruling_upholds (table->ruling))
    return g_strdup_printf (_ ("%s scores a point"), accused);
  if (countdown_arena_get_phase (arena) == COUNTDOWN_ARENA_DEALING)
    return g_strdup_printf (_ ("%s sits this hand out. Get ready to race on…"), accused);
  return g_strdup (_ ("Nobody scores"));
}

/* What a verdict costs or earns. */
char *
countdown_describe_arena_loss (CountdownArena *arena)
{
  const CountdownTable *table = countdown_arena_get_table (arena);
  g_autofree char *loser = get_name (arena, table->loser);
  gboolean is_out;

  if (table->goal > 0)
    return describe_point (arena);
  if (loser == NULL)
    return g_strdup (_ ("No life is lost"));

  is_out = table->players[table->loser].lives == 0;
  if (countdown_ruling_upholds (table->ruling))
    return g_strdup_printf (is_out ? _ ("%s challenged a true claim, and is out")
                                   : _ ("%s challenged a true claim, and loses a life"),
                            loser);
  return g_strdup_printf (is_out ? _ ("%s is out") : _ ("%s loses a life"), loser);
}

/* Whose the answer of a verdict is. */
char *
countdown_describe_arena_author (CountdownArena *arena)
{
  const CountdownTable *table = countdown_arena_get_table (arena);
  g_autofree char *accused = get_name (arena, table->accused);

  if (table->ruling == COUNTDOWN_RULING_PROVED)
    return g_strdup_printf (_ ("The proof by %s"), accused);
  return g_strdup (_ ("The solver’s answer"));
}

char *
countdown_describe_arena_solution (CountdownArena *arena)
{
  const CountdownWorking *solution = countdown_arena_get_solution (arena);
  g_autofree char *lines = NULL;
  g_autoptr (GString) text = NULL;

  if (solution == NULL)
    return g_strdup (_ ("These cards cannot make 24"));

  /* A line may break only between steps. */
  lines = countdown_working_to_string (solution, "\n");
  text = g_string_new (lines);
  g_string_replace (text, " ", "\u00a0", 0);
  g_string_replace (text, "\n", "\u00a0\u00a0→  ", 0);
  return g_strdup (text->str);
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
  if (n_caught == 0 && table->goal == 0)
    g_string_append_printf (text, "\n%s", _ ("No bluff was caught"));
  return g_string_free (text, FALSE);
}
