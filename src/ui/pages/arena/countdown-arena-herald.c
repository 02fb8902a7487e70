/* SPDX-License-Identifier: MIT */

/* What is heard of an Arena game: its sounds, and what a screen reader says. */

#include "config.h"

#include "ui/pages/arena/countdown-arena-herald.h"

#include <glib/gi18n.h>

#include "game/arena/countdown-arena-words.h"
#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "ui/widgets/countdown-words.h"

/* Takes @line, which may be NULL. */
static void
add_line (GString *text, char *line)
{
  if (line != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
  g_free (line);
}

void
countdown_herald_phase (gpointer widget, CountdownArena *arena, gboolean headline_is_told)
{
  CountdownArenaPhase phase = countdown_arena_get_phase (arena);
  g_autoptr (GString) text = g_string_new (NULL);

  add_line (text, countdown_describe_arena_draw (arena));
  if (!headline_is_told)
    add_line (text, countdown_describe_arena_headline (arena));
  if (countdown_arena_shows_verdict (arena))
    add_line (text, countdown_describe_arena_loss (arena));

  if (phase == COUNTDOWN_ARENA_OVER)
    add_line (text, countdown_describe_arena_summary (arena));
  else if (countdown_arena_shows_cards (arena) && phase == COUNTDOWN_ARENA_VERDICT)
    {
      add_line (text, countdown_describe_arena_author (arena));
      add_line (text, countdown_describe_arena_solution (arena));
    }
  else if (countdown_arena_shows_cards (arena))
    add_line (text, countdown_describe_board (&countdown_arena_get_table (arena)->hand));
  if (text->len > 0)
    countdown_announce (widget, text->str);
}

void
countdown_herald_ruling (gpointer widget, CountdownRuling ruling)
{
  static const char *const sounds[] = {
    [COUNTDOWN_RULING_NONE] = "time-up",       [COUNTDOWN_RULING_GAVE_UP] = "bluff",
    [COUNTDOWN_RULING_OUT_OF_TIME] = "buzzer", [COUNTDOWN_RULING_SOLVABLE] = "buzzer",
    [COUNTDOWN_RULING_PROVED] = "success",     [COUNTDOWN_RULING_IMPOSSIBLE] = "success",
  };

  countdown_play_sound (widget, sounds[ruling]);
}

static void
tell_of_seat (gpointer widget, CountdownArena *arena, guint seat, const char *news)
{
  g_autofree char *name = countdown_lobby_mention (countdown_arena_get_lobby (arena), seat);
  g_autofree char *text = g_strdup_printf (_ ("%s: %s"), name, news);

  countdown_announce (widget, text);
}

void
countdown_herald_buzz (gpointer widget, CountdownArena *arena, guint seat)
{
  g_autofree char *claim = countdown_describe_claim (
      &countdown_arena_get_table (arena)->players[seat]);

  countdown_play_sound (widget, "bell");
  tell_of_seat (widget, arena, seat, claim);
}

void
countdown_herald_false_start (gpointer widget, CountdownArena *arena, guint seat)
{
  countdown_play_sound (widget, "refusal");
  tell_of_seat (widget, arena, seat, _ ("False start!"));
}
