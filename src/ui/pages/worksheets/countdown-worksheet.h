/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/coach/countdown-level.h"

G_BEGIN_DECLS

GtkPrintOperation *countdown_worksheet_new_operation (CountdownLevel level);
void countdown_worksheet_save (CountdownLevel level,
                               const char *path,
                               GAsyncReadyCallback callback,
                               gpointer user_data);
gboolean countdown_worksheet_save_finish (GAsyncResult *result, GError **error);

G_END_DECLS
