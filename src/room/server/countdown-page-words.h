/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

char *countdown_page_words_to_json (void);

G_END_DECLS
