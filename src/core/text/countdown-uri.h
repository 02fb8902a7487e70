/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define COUNTDOWN_LINK_SCHEME "numbers-round"

char **countdown_uri_split (const char *text, const char *place);
char *countdown_uri_get_parameter (char **parameters, const char *name);
char *countdown_uri_find (char *text);

G_END_DECLS
