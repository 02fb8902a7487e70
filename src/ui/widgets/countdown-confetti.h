/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>
#include <glib.h>

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_CONFETTI (countdown_confetti_get_type ())
G_DECLARE_FINAL_TYPE (CountdownConfetti, countdown_confetti, COUNTDOWN, CONFETTI, GtkWidget)

void countdown_confetti_throw (CountdownConfetti *self);
void countdown_confetti_celebrate (CountdownConfetti *self);

G_END_DECLS
