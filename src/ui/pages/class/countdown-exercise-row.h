/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "game/class/countdown-set.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_EXERCISE_ROW (countdown_exercise_row_get_type ())
G_DECLARE_FINAL_TYPE (CountdownExerciseRow, countdown_exercise_row, COUNTDOWN, EXERCISE_ROW, AdwBin)

CountdownExerciseRow *countdown_exercise_row_new (guint index);
void countdown_exercise_row_show (CountdownExerciseRow *self, const CountdownExercise *exercise);
void countdown_exercise_row_take_focus (CountdownExerciseRow *self);

G_END_DECLS
