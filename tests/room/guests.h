/* SPDX-License-Identifier: MIT */

/* Plays a party as phones do, without a network. */

#pragma once

#include "room/countdown-party.h"

static inline CountdownGuest *
guest_join (gpointer party, const char *name)
{
  g_autoptr (GError) error = NULL;
  CountdownGuest *guest = countdown_party_admit (party, name, name, &error);

  g_assert_no_error (error);
  return guest;
}

/* Sends @request in the turn of the guest's present screen. */
static inline void
guest_send (gpointer party, CountdownGuest *guest, CountdownRequest request)
{
  g_autoptr (CountdownScreen) screen = countdown_party_describe (party, guest);

  request.turn = screen->turn;
  countdown_party_act (party, guest, &request);
}

static inline void
guest_type (gpointer party, CountdownGuest *guest, const char *sum)
{
  g_autofree char *text = g_strdup (sum);

  guest_send (party, guest, (CountdownRequest){ COUNTDOWN_REQUEST_SUM, .text = text });
}

/* Presses the button whose label begins with @start. Returns whether the screen offers one. */
static inline gboolean
guest_press (gpointer party, CountdownGuest *guest, const char *start)
{
  g_autoptr (CountdownScreen) screen = countdown_party_describe (party, guest);

  for (guint i = 0; i < screen->buttons->len; i++)
    {
      const CountdownButton *button = &g_array_index (screen->buttons, CountdownButton, i);

      if (!button->disabled && g_str_has_prefix (button->label, start))
        {
          guest_send (party, guest,
                      (CountdownRequest){ COUNTDOWN_REQUEST_PRESS, .value = button->id });
          return TRUE;
        }
    }
  return FALSE;
}
