/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "game/store/countdown-store.h"

G_BEGIN_DECLS

void countdown_add_comparison_card (GtkWidget *parent,
                                    CountdownStore *store,
                                    const CountdownRules *rules,
                                    gboolean television);

G_END_DECLS
