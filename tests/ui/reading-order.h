/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void check_reading_order (GtkWidget *widget, const char *screen);

G_END_DECLS
