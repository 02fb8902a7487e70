/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void countdown_route_input (GtkWindow *window, GtkStack *pages);

G_END_DECLS
