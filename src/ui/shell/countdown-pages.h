/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

G_BEGIN_DECLS

GType countdown_pages_lookup (const char *name);

G_END_DECLS
