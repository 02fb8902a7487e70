/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-notation.h"

G_BEGIN_DECLS

const char *countdown_note_divisibility (CountdownNotes *notes, gint64 value, gint64 factor);

G_END_DECLS
