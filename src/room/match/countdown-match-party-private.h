/* SPDX-License-Identifier: MIT */

#pragma once

#include "room/match/countdown-match-party.h"

G_BEGIN_DECLS

struct _CountdownMatchParty
{
  CountdownParty parent_instance;

  CountdownProfile *profile;
  CountdownMatch *match; /* NULL while the guests gather. */
  GSignalGroup *match_signals;
  GSignalGroup *round_signals;
  CountdownWorkbench *pads[COUNTDOWN_MAX_CONTESTANTS]; /* Each is made when it is first shown. */

  guint turn;
  guint turn_round;
  CountdownMatchPhase turn_phase;
};

gboolean countdown_match_party_seat (CountdownParty *party, CountdownGuest *guest, GError **error);
void countdown_match_party_unseat (CountdownParty *party, CountdownGuest *guest);
void countdown_match_party_reseat (CountdownMatchParty *self);
void countdown_match_party_follow_players (CountdownMatchParty *self);

G_END_DECLS
