/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

void countdown_csv_append_text (GString *line, const char *text);

G_END_DECLS
