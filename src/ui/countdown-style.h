/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void countdown_style_follow_system (GtkWidget *window);
void countdown_style_fit_window (GtkWidget *window, int width, int height);
void countdown_style_set_arena (GtkWidget *window, gboolean arena);
void countdown_set_seat_color (gpointer widget, guint color);

G_END_DECLS
