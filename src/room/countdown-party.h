/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

#include "room/countdown-guest.h"
#include "room/countdown-request.h"
#include "room/countdown-screen.h"

G_BEGIN_DECLS

typedef enum
{
  COUNTDOWN_PARTY_GATHERING, /* The game has not begun. */
  COUNTDOWN_PARTY_PLAYING,
  COUNTDOWN_PARTY_OVER, /* Nothing listens, unless another game follows. */
} CountdownPartyPhase;

#define COUNTDOWN_TYPE_PARTY (countdown_party_get_type ())
G_DECLARE_DERIVABLE_TYPE (CountdownParty, countdown_party, COUNTDOWN, PARTY, GObject)

struct _CountdownPartyClass
{
  GObjectClass parent_class;

  /* Finds a newcomer a seat and a colour, or says why there is none. They are not yet listed. */
  gboolean (*seat) (CountdownParty *self, CountdownGuest *guest, GError **error);
  /* The guest has gone for good, and is no longer listed. */
  void (*unseat) (CountdownParty *self, CountdownGuest *guest);
  /* Fills in only what this guest may know and do now. */
  void (*describe) (CountdownParty *self, CountdownGuest *guest, CountdownScreen *screen);
  /* The guest pressed a button that their screen offers. */
  void (*press) (CountdownParty *self, CountdownGuest *guest, guint id);
  CountdownPartyPhase (*get_phase) (CountdownParty *self);
};

CountdownGuest *countdown_party_admit (CountdownParty *self,
                                       const char *typed_name,
                                       const char *token,
                                       GError **error);
void countdown_party_dismiss (CountdownParty *self, CountdownGuest *guest);
void countdown_party_set_online (CountdownParty *self, CountdownGuest *guest, gboolean online);
guint countdown_party_count_guests (CountdownParty *self);
CountdownGuest *countdown_party_get_guest (CountdownParty *self, guint index);
CountdownGuest *countdown_party_find_seated (CountdownParty *self, guint seat);
CountdownPartyPhase countdown_party_get_phase (CountdownParty *self);

CountdownScreen *countdown_party_describe (CountdownParty *self, CountdownGuest *guest);
void
countdown_party_act (CountdownParty *self, CountdownGuest *guest, const CountdownRequest *request);

void countdown_party_screens_changed (CountdownParty *self);
void countdown_party_guests_changed (CountdownParty *self);

G_END_DECLS
