/* SPDX-License-Identifier: MIT */

/* A match as phones play it. Each has a workbench of its own, whose closest value is handed in to
 * the match. The guests stay from one match to the next. */

#include "config.h"

#include "room/match/countdown-match-party-private.h"

#include <glib/gi18n.h>

#include "core/deal/countdown-dealer.h"
#include "room/match/countdown-match-screens.h"

G_DEFINE_FINAL_TYPE (CountdownMatchParty, countdown_match_party, COUNTDOWN_TYPE_PARTY)

static gboolean
has_round (CountdownMatchParty *self)
{
  return self->match != NULL &&
         countdown_match_get_phase (self->match) == COUNTDOWN_MATCH_PLAYING &&
         countdown_match_get_plan (self->match)->on_paper;
}

static const CountdownWorking *
get_best (CountdownMatchParty *self, guint seat)
{
  return self->pads[seat] != NULL ? countdown_workbench_get_best (self->pads[seat]) : NULL;
}

static void
end_time_if_all_are_in (CountdownMatchParty *self)
{
  const CountdownMatchState *state = has_round (self) ? countdown_match_get_state (self->match)
                                                      : NULL;

  if (state != NULL && state->sealed && !countdown_match_state_hears_anyone (state))
    countdown_round_declare (countdown_match_get_round (self->match));
}

static void
declare (CountdownMatchParty *self, guint seat)
{
  countdown_match_hand_in (self->match, seat, get_best (self, seat));
  end_time_if_all_are_in (self);
  countdown_party_screens_changed (COUNTDOWN_PARTY (self));
}

static void
on_solved (CountdownMatchParty *self, CountdownWorkbench *pad)
{
  for (guint seat = 0; seat < COUNTDOWN_MAX_CONTESTANTS; seat++)
    if (self->pads[seat] == pad)
      declare (self, seat);
}

static CountdownWorkbench *
get_pad (CountdownMatchParty *self, guint seat)
{
  if (self->pads[seat] == NULL && has_round (self))
    {
      self->pads[seat] = countdown_workbench_new (
          &countdown_match_get_last_scorecard (self->match)->board);
      g_signal_connect_object (self->pads[seat], "solved", G_CALLBACK (on_solved), self,
                               G_CONNECT_SWAPPED);
    }
  return self->pads[seat];
}

/* A phone that is away and has made nothing is left for the host to ask. */
static void
collect_pads (CountdownMatchParty *self)
{
  for (guint i = 0; i < countdown_party_count_guests (COUNTDOWN_PARTY (self)); i++)
    {
      const CountdownGuest *guest = countdown_party_get_guest (COUNTDOWN_PARTY (self), i);
      const CountdownWorking *best = get_best (self, guest->seat);

      if (guest->online || best != NULL)
        countdown_match_hand_in (self->match, guest->seat, best);
    }
}

static void
on_round_changed (CountdownMatchParty *self)
{
  if (countdown_round_get_state (countdown_match_get_round (self->match)) ==
      COUNTDOWN_ROUND_JUDGING)
    collect_pads (self);
  else
    end_time_if_all_are_in (self);
  countdown_party_screens_changed (COUNTDOWN_PARTY (self));
}

static void
clear_pads (CountdownMatchParty *self)
{
  for (guint seat = 0; seat < COUNTDOWN_MAX_CONTESTANTS; seat++)
    g_clear_object (&self->pads[seat]);
}

static void
begin_turn (CountdownMatchParty *self)
{
  self->turn++;
  clear_pads (self);
  g_signal_group_set_target (self->round_signals,
                             has_round (self) ? countdown_match_get_round (self->match) : NULL);
  if (self->match == NULL)
    return;

  self->turn_round = countdown_match_count_rounds (self->match);
  self->turn_phase = countdown_match_get_phase (self->match);
}

static void
on_match_changed (CountdownMatchParty *self)
{
  if (self->turn_round != countdown_match_count_rounds (self->match) ||
      self->turn_phase != countdown_match_get_phase (self->match))
    begin_turn (self);
  countdown_match_party_follow_players (self);
  end_time_if_all_are_in (self);
  countdown_party_screens_changed (COUNTDOWN_PARTY (self));
}

static void
countdown_match_party_describe (CountdownParty *party,
                                CountdownGuest *guest,
                                CountdownScreen *screen)
{
  CountdownMatchParty *self = COUNTDOWN_MATCH_PARTY (party);

  screen->turn = self->turn;
  if (self->match != NULL && guest->seat != COUNTDOWN_NOBODY)
    countdown_match_screen_fill (screen, self->match, guest->seat, get_pad (self, guest->seat));
  else
    countdown_match_screen_fill_lobby (screen);
}

static void
countdown_match_party_press (CountdownParty *party, CountdownGuest *guest, guint id)
{
  CountdownMatchParty *self = COUNTDOWN_MATCH_PARTY (party);

  if (id == COUNTDOWN_MATCH_BUTTON_DECLARE)
    declare (self, guest->seat);
  else
    countdown_match_deal (self->match,
                          id == COUNTDOWN_MATCH_BUTTON_CHANCE ? COUNTDOWN_ANY_LARGE : (int) id);
}

static CountdownPartyPhase
countdown_match_party_get_phase (CountdownParty *party)
{
  CountdownMatch *match = COUNTDOWN_MATCH_PARTY (party)->match;

  if (match == NULL)
    return COUNTDOWN_PARTY_GATHERING;
  return countdown_match_get_phase (match) == COUNTDOWN_MATCH_OVER ? COUNTDOWN_PARTY_OVER
                                                                   : COUNTDOWN_PARTY_PLAYING;
}

static void
countdown_match_party_dispose (GObject *object)
{
  CountdownMatchParty *self = COUNTDOWN_MATCH_PARTY (object);

  g_clear_object (&self->match_signals);
  g_clear_object (&self->round_signals);
  clear_pads (self);
  g_clear_object (&self->match);
  g_clear_object (&self->profile);

  G_OBJECT_CLASS (countdown_match_party_parent_class)->dispose (object);
}

static void
countdown_match_party_class_init (CountdownMatchPartyClass *klass)
{
  CountdownPartyClass *party_class = COUNTDOWN_PARTY_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = countdown_match_party_dispose;
  party_class->seat = countdown_match_party_seat;
  party_class->unseat = countdown_match_party_unseat;
  party_class->describe = countdown_match_party_describe;
  party_class->press = countdown_match_party_press;
  party_class->get_phase = countdown_match_party_get_phase;
}

static void
countdown_match_party_init (CountdownMatchParty *self)
{
  self->match_signals = g_signal_group_new (COUNTDOWN_TYPE_MATCH);
  self->round_signals = g_signal_group_new (COUNTDOWN_TYPE_ROUND);
  g_signal_group_connect_swapped (self->match_signals, "changed", G_CALLBACK (on_match_changed),
                                  self);
  g_signal_group_connect_swapped (self->round_signals, "notify::state",
                                  G_CALLBACK (on_round_changed), self);
}

CountdownMatchParty *
countdown_match_party_new (CountdownProfile *profile)
{
  CountdownMatchParty *self = g_object_new (COUNTDOWN_TYPE_MATCH_PARTY, NULL);

  self->profile = g_object_ref (profile);
  return self;
}

/* Seats the guests in @match, or with NULL has them wait for the next. */
void
countdown_match_party_set_match (CountdownMatchParty *self, CountdownMatch *match)
{
  if (match == self->match)
    return;

  g_signal_group_set_target (self->round_signals, NULL);
  g_signal_group_set_target (self->match_signals, NULL);
  g_set_object (&self->match, match);
  begin_turn (self);
  countdown_match_party_reseat (self);
  g_signal_group_set_target (self->match_signals, match);
}

static char *
describe_declared (CountdownMatchParty *self)
{
  const CountdownScorecardRow *rows = countdown_match_get_last_scorecard (self->match)->rows;
  guint n_declared = 0;
  guint n_phones = 0;

  for (guint seat = 0; seat < COUNTDOWN_MAX_CONTESTANTS; seat++)
    if (rows[seat].plays && (rows[seat].handed_in ||
                             countdown_party_find_seated (COUNTDOWN_PARTY (self), seat) != NULL))
      {
        n_declared += rows[seat].handed_in;
        n_phones++;
      }
  if (n_phones == 0)
    return NULL;
  /* Translators: how many of the players with a phone have declared. */
  return g_strdup_printf (ngettext ("%u of %u has declared", "%u of %u have declared", n_declared),
                          n_declared, n_phones);
}

static char *
describe_away (CountdownParty *party)
{
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < countdown_party_count_guests (party); i++)
    if (!countdown_party_get_guest (party, i)->online)
      g_string_append_printf (
          names, "%s%s", names->len > 0 ? ", " : "",
          countdown_mention (countdown_party_get_guest (party, i)->name.text).text);
  /* Translators: the players whose phones are out of touch. */
  return names->len > 0 ? g_strdup_printf (_ ("Away: %s"), names->str) : NULL;
}

/* For the big screen: how many have declared, and who is away. NULL if there is nothing to say. */
char *
countdown_match_party_describe_phones (CountdownMatchParty *self)
{
  CountdownParty *party = COUNTDOWN_PARTY (self);
  g_autofree char *declared = has_round (self) ? describe_declared (self) : NULL;
  g_autofree char *away = countdown_party_get_phase (party) == COUNTDOWN_PARTY_PLAYING
                              ? describe_away (party)
                              : NULL;

  return declared != NULL ? g_strjoin ("   ·   ", declared, away, NULL) : g_steal_pointer (&away);
}
