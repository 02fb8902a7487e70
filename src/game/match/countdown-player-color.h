/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

guint32 countdown_get_player_rgb (guint index);

G_END_DECLS
