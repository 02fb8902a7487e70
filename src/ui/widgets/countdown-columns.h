/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_COLUMNS (countdown_columns_get_type ())
G_DECLARE_FINAL_TYPE (CountdownColumns, countdown_columns, COUNTDOWN, COLUMNS, GtkWidget)

G_END_DECLS
