/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "game/starter/countdown-slate.h"

G_BEGIN_DECLS

void countdown_answer_list_fill (GtkWidget *parent, CountdownSlate *slate);

G_END_DECLS
