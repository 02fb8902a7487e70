/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_QR_CODE (countdown_qr_code_get_type ())
G_DECLARE_FINAL_TYPE (CountdownQrCode, countdown_qr_code, COUNTDOWN, QR_CODE, GtkWidget)

void countdown_qr_code_show (CountdownQrCode *self, GBytes *modules, guint size);

G_END_DECLS
