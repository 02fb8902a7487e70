/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/rules/countdown-board.h"

G_BEGIN_DECLS

/* A shape is a sum in postfix, with L for the next large tile and s for the next small one. */
gint64 countdown_shape_play (const CountdownBoard *board, const char *shape);

G_END_DECLS
