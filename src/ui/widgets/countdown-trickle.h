/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

void countdown_trickle_content (GtkWidget *parent, guint n_fixed_levels);
void countdown_trickle_rows (GtkWidget *list, GtkSliceListModel *slice, GListModel *model);

G_END_DECLS
