/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>
#include <glib.h>

G_BEGIN_DECLS

void countdown_add_lessons (AdwPreferencesGroup *group, GtkWindow *window);

G_END_DECLS
