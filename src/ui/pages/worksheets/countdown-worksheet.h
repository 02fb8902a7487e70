/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/coach/countdown-level.h"
#include "core/rules/countdown-board.h"

G_BEGIN_DECLS

#define COUNTDOWN_WORKSHEET_BOARDS 8

typedef struct
{
  CountdownLevel level;
  CountdownBoard boards[COUNTDOWN_WORKSHEET_BOARDS];
} CountdownWorksheet;

GtkPrintOperation *countdown_worksheet_new_operation (CountdownLevel level);

G_END_DECLS
