/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

gboolean countdown_match_apply_amend (gpointer data, GVariant *arguments);
gboolean countdown_match_apply_join (gpointer data, GVariant *arguments);
gboolean countdown_match_apply_rename (gpointer data, GVariant *arguments);
gboolean countdown_match_apply_attend (gpointer data, GVariant *arguments);

G_END_DECLS
