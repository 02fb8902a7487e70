/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>
#include <glib.h>

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_CHART (countdown_chart_get_type ())
G_DECLARE_FINAL_TYPE (CountdownChart, countdown_chart, COUNTDOWN, CHART, GtkWidget)

char *countdown_chart_show (CountdownChart *self, GArray *values);

G_END_DECLS
