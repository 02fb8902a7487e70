/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "game/store/countdown-figures.h"
#include "ui/widgets/countdown-card.h"

G_BEGIN_DECLS

CountdownCard *countdown_stat_card_add (GtkWidget *parent, const char *title, const char *scope);
void countdown_stat_card_add_row (CountdownCard *card, const char *name, const char *figures);
void
countdown_stat_card_add_bar (CountdownCard *card, const char *name, const CountdownTally *tally);
void countdown_stat_card_add_chart (CountdownCard *card, GArray *ratings);

G_END_DECLS
