/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>
#include <glib.h>

G_BEGIN_DECLS

void countdown_offer_rules (GtkDropDown *drop_down, guint n_rules);
void countdown_bind_rules (GSettings *settings, const char *key, GtkDropDown *drop_down);

G_END_DECLS
