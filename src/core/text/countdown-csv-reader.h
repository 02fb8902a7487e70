/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

GPtrArray *countdown_csv_read (const char *text, char separator, GError **error);

G_END_DECLS
