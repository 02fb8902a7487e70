/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_SIDEBAR_LAYOUT (countdown_sidebar_layout_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownSidebarLayout, countdown_sidebar_layout, COUNTDOWN, SIDEBAR_LAYOUT, GtkLayoutManager)

G_END_DECLS
