/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "game/daily/countdown-daily-sheet.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_DAILY_BOARD (countdown_daily_board_get_type ())
G_DECLARE_FINAL_TYPE (CountdownDailyBoard, countdown_daily_board, COUNTDOWN, DAILY_BOARD, GtkButton)

void countdown_daily_board_show (CountdownDailyBoard *self,
                                 const CountdownDailySheet *sheet,
                                 guint number);

G_END_DECLS
