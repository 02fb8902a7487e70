/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

void countdown_route_input (GtkWindow *window, GtkStack *pages);

G_END_DECLS
