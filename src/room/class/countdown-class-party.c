/* SPDX-License-Identifier: MIT */

/* A class on phones. Each pupil has a desk for each board that they have been shown. A seat is the
 * pupil's number, which is all that the lesson knows of them and is never given out again. */

#include "config.h"

#include "room/class/countdown-class-party.h"

#include <glib/gi18n.h>

#include "room/class/countdown-desk.h"

struct _CountdownClassParty
{
  CountdownParty parent_instance;

  CountdownStarter *starter; /* NULL until the lesson begins. */
  GSignalGroup *slate_signals;
  GHashTable *desks; /* For each guest, a table from slates to desks. */
  guint n_seated;
};

G_DEFINE_FINAL_TYPE (CountdownClassParty, countdown_class_party, COUNTDOWN_TYPE_PARTY)

static CountdownDesk *
get_desk (CountdownClassParty *self, CountdownGuest *guest)
{
  GHashTable *desks = g_hash_table_lookup (self->desks, guest);
  CountdownSlate *slate = countdown_starter_get_slate (self->starter);

  if (!g_hash_table_contains (desks, slate))
    g_hash_table_insert (desks, slate, countdown_desk_new (slate, guest->seat));
  return g_hash_table_lookup (desks, slate);
}

static void
count_pupils (CountdownClassParty *self)
{
  if (self->starter != NULL)
    countdown_starter_set_n_pupils (self->starter, g_hash_table_size (self->desks));
}

static gboolean
countdown_class_party_seat (CountdownParty *party, CountdownGuest *guest, GError **error)
{
  CountdownClassParty *self = COUNTDOWN_CLASS_PARTY (party);

  guest->seat = self->n_seated++;
  g_hash_table_insert (
      self->desks, guest,
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) countdown_desk_free));
  count_pupils (self);
  return TRUE;
}

static void
countdown_class_party_unseat (CountdownParty *party, CountdownGuest *guest)
{
  CountdownClassParty *self = COUNTDOWN_CLASS_PARTY (party);

  g_hash_table_remove (self->desks, guest);
  if (self->starter != NULL)
    countdown_starter_withdraw (self->starter, guest->seat);
  count_pupils (self);
}

static CountdownPartyPhase
countdown_class_party_get_phase (CountdownParty *party)
{
  CountdownClassParty *self = COUNTDOWN_CLASS_PARTY (party);

  if (self->starter == NULL)
    return COUNTDOWN_PARTY_GATHERING;
  return countdown_starter_has_ended (self->starter) ? COUNTDOWN_PARTY_OVER
                                                     : COUNTDOWN_PARTY_PLAYING;
}

static void
describe_ending (CountdownClassParty *self, CountdownGuest *guest, CountdownScreen *screen)
{
  guint n_shown = 0;
  guint n_solved = 0;

  for (guint i = 0; i < countdown_starter_count_boards (self->starter); i++)
    {
      CountdownSlate *slate = countdown_starter_peek_slate (self->starter, i);

      n_shown += slate != NULL;
      n_solved += slate != NULL &&
                  countdown_pile_count_ways_of (countdown_slate_get_pile (slate), guest->seat) > 0;
    }

  screen->headline = g_strdup (_ ("That was the last board"));
  if (n_solved > 0)
    screen->detail = g_strdup_printf (
        ngettext ("You solved %u of %u board.", "You solved %u of %u boards.", n_shown), n_solved,
        n_shown);
}

static void
describe_board (CountdownClassParty *self, CountdownGuest *guest, CountdownScreen *screen)
{
  CountdownTiming timing = countdown_starter_get_timing (self->starter);
  guint index = countdown_starter_get_index (self->starter);
  guint n_boards = countdown_starter_count_boards (self->starter);

  countdown_desk_describe (get_desk (self, guest), timing, screen);
  /* No two boards share a turn. */
  screen->turn = screen->turn * n_boards + index;
  screen->title = g_strdup_printf (_ ("Board %u of %u"), index + 1, n_boards);
  if (timing != COUNTDOWN_TIMING_NONE && timing != COUNTDOWN_TIMING_OVER)
    screen->clock = countdown_starter_get_clock (self->starter);
}

static void
countdown_class_party_describe (CountdownParty *party,
                                CountdownGuest *guest,
                                CountdownScreen *screen)
{
  CountdownPartyPhase phase = countdown_party_get_phase (party);

  if (phase == COUNTDOWN_PARTY_PLAYING)
    describe_board (COUNTDOWN_CLASS_PARTY (party), guest, screen);
  else if (phase == COUNTDOWN_PARTY_OVER)
    describe_ending (COUNTDOWN_CLASS_PARTY (party), guest, screen);
  else
    {
      screen->headline = g_strdup (_ ("You are in"));
      screen->detail = g_strdup (_ ("Your name is never shown beside your answers."));
    }
}

static void
countdown_class_party_press (CountdownParty *party, CountdownGuest *guest, guint id)
{
  countdown_desk_press (get_desk (COUNTDOWN_CLASS_PARTY (party), guest), id);
}

static void
countdown_class_party_finalize (GObject *object)
{
  CountdownClassParty *self = COUNTDOWN_CLASS_PARTY (object);

  g_object_unref (self->slate_signals);
  g_hash_table_unref (self->desks);
  g_clear_object (&self->starter);

  G_OBJECT_CLASS (countdown_class_party_parent_class)->finalize (object);
}

static void
countdown_class_party_class_init (CountdownClassPartyClass *klass)
{
  CountdownPartyClass *party_class = COUNTDOWN_PARTY_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = countdown_class_party_finalize;
  party_class->seat = countdown_class_party_seat;
  party_class->unseat = countdown_class_party_unseat;
  party_class->describe = countdown_class_party_describe;
  party_class->press = countdown_class_party_press;
  party_class->get_phase = countdown_class_party_get_phase;
}

static void
countdown_class_party_init (CountdownClassParty *self)
{
  self->desks = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_hash_table_unref);
  self->slate_signals = g_signal_group_new (COUNTDOWN_TYPE_SLATE);
  g_signal_group_connect_swapped (self->slate_signals, "changed",
                                  G_CALLBACK (countdown_party_screens_changed), self);
}

CountdownClassParty *
countdown_class_party_new (void)
{
  return g_object_new (COUNTDOWN_TYPE_CLASS_PARTY, NULL);
}

static void
on_starter_changed (CountdownClassParty *self)
{
  g_signal_group_set_target (self->slate_signals, countdown_starter_get_slate (self->starter));
  countdown_party_screens_changed (COUNTDOWN_PARTY (self));
}

/* A party has one lesson. */
void
countdown_class_party_begin (CountdownClassParty *self, CountdownStarter *starter)
{
  g_return_if_fail (self->starter == NULL);

  self->starter = g_object_ref (starter);
  g_signal_connect_object (starter, "changed", G_CALLBACK (on_starter_changed), self,
                           G_CONNECT_SWAPPED);
  count_pupils (self);
  on_starter_changed (self);
}
