/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "core/countdown-board.h"
#include "core/countdown-working.h"

G_BEGIN_DECLS

gboolean countdown_sum_play (CountdownWorking *working, const char *text, GError **error);
gboolean countdown_sum_check (const CountdownBoard *board,
                              const char *text,
                              CountdownWorking *working,
                              GError **error);

G_END_DECLS
