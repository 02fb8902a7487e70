/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "game/store/countdown-store.h"

G_BEGIN_DECLS

void
countdown_add_records_card (GtkWidget *parent, CountdownStore *store, const CountdownRules *rules);
void countdown_add_television_card (GtkWidget *parent,
                                    CountdownStore *store,
                                    const CountdownRules *rules);
void countdown_add_arena_card (GtkWidget *parent, CountdownStore *store);

G_END_DECLS
