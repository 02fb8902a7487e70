/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/events/countdown-event-log.h"
#include "game/match/countdown-match.h"

G_BEGIN_DECLS

struct _CountdownMatch
{
  GObject parent_instance;

  CountdownProfile *profile;
  CountdownMatchState *state;
  CountdownEventLog *log;
  GCancellable *dealing; /* NULL unless a board is on its way. */
  CountdownRound *round;
  CountdownRecord played; /* The last round on the workbench. It has no moves until there is one. */
  CountdownWorkbench *proof;
  GCancellable *checking; /* NULL unless the value of the proof is being looked for. */
  gboolean doubted;
  gboolean archived; /* And not in the place of the saved match. */
};

void countdown_match_save (CountdownMatch *self);
void countdown_match_follow (CountdownMatch *self);
void countdown_match_update_proof (CountdownMatch *self);
void countdown_match_restore_round (CountdownMatch *self);
void countdown_match_call_off (GCancellable **cancellable);
char *countdown_match_get_keys (const CountdownWorking *working);

G_END_DECLS
