/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "game/starter/countdown-starter.h"

G_BEGIN_DECLS

void countdown_starter_recap_fill (GtkWidget *parent, CountdownStarter *starter);

G_END_DECLS
