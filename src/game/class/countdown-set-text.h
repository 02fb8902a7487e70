/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/class/countdown-set.h"

G_BEGIN_DECLS

char *countdown_set_to_file (const CountdownSet *set);
CountdownSet *countdown_set_from_file (GFile *file, GError **error);
char *countdown_set_to_link (const CountdownSet *set);
gboolean countdown_is_set_link (const char *text);
CountdownSet *countdown_set_from_link (const char *text, GError **error);

G_END_DECLS
