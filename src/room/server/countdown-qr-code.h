/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

GBytes *countdown_qr_code_draw (const char *text, guint *size);

G_END_DECLS
