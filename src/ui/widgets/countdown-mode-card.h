/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>
#include <glib.h>

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_MODE_CARD (countdown_mode_card_get_type ())
G_DECLARE_FINAL_TYPE (CountdownModeCard, countdown_mode_card, COUNTDOWN, MODE_CARD, GtkButton)

CountdownModeCard *countdown_mode_card_add (GtkWidget *parent,
                                            const char *action,
                                            const char *emblem,
                                            const char *title,
                                            const char *subtitle);
void countdown_mode_card_set_subtitle (CountdownModeCard *self, const char *subtitle);
void countdown_mode_card_set_emblem (CountdownModeCard *self, const char *emblem);

G_END_DECLS
