/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

char *countdown_text_normalize (const char *text, GError **error);
gboolean countdown_text_is_blank (gunichar character);
const char *countdown_text_skip_blanks (const char *text);
gboolean countdown_text_parse_number (const char *word, guint min, guint max, guint *number);
gboolean countdown_text_parse_seed (const char *word, guint32 *seed, GError **error);

G_END_DECLS
