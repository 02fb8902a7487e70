/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "ui/widgets/countdown-key.h"

G_BEGIN_DECLS

void countdown_route_input (GtkWindow *window, GtkStack *pages);
gboolean countdown_route_key (GtkWindow *window, const CountdownKey *key);

G_END_DECLS
