/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "game/starter/countdown-starter.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_STARTER_BOARD (countdown_starter_board_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownStarterBoard, countdown_starter_board, COUNTDOWN, STARTER_BOARD, GtkWidget)

void countdown_starter_board_show (CountdownStarterBoard *self, CountdownStarter *starter);
void countdown_starter_board_clear (CountdownStarterBoard *self);

G_END_DECLS
