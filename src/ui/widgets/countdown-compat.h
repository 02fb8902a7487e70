/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

GdkRGBA countdown_get_color (GtkWidget *widget);
void countdown_announce (gpointer widget, const char *message);

G_END_DECLS
