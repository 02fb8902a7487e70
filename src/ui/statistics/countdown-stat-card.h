/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "game/countdown-history.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_STAT_CARD (countdown_stat_card_get_type ())
G_DECLARE_FINAL_TYPE (CountdownStatCard, countdown_stat_card, COUNTDOWN, STAT_CARD, GtkBox)

CountdownStatCard *countdown_stat_card_add (GtkWidget *parent, const char *title);
void countdown_stat_card_add_row (CountdownStatCard *self, const char *name, const char *figures);
void countdown_stat_card_add_bar (CountdownStatCard *self,
                                  const char *name,
                                  const CountdownTally *tally);
void countdown_stat_card_add_chart (CountdownStatCard *self, GArray *ratings);

G_END_DECLS
