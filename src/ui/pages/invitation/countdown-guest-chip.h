/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "room/countdown-guest.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_GUEST_CHIP (countdown_guest_chip_get_type ())
G_DECLARE_FINAL_TYPE (CountdownGuestChip, countdown_guest_chip, COUNTDOWN, GUEST_CHIP, GtkBox)

GtkWidget *countdown_guest_chip_new (CountdownGuest *guest);
CountdownGuest *countdown_guest_chip_get_guest (CountdownGuestChip *self);
void countdown_guest_chip_update (CountdownGuestChip *self);

G_END_DECLS
