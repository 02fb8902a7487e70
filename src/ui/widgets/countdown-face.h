/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "game/arena/countdown-lobby.h"

G_BEGIN_DECLS

typedef enum
{
  COUNTDOWN_MOOD_CALM,
  COUNTDOWN_MOOD_THINKING,
  COUNTDOWN_MOOD_SLY,
  COUNTDOWN_MOOD_WORRIED,
  COUNTDOWN_MOOD_GLAD,
  COUNTDOWN_MOOD_SAD,
  COUNTDOWN_MOOD_OUT,
  COUNTDOWN_MOOD_CROWNED,
} CountdownMood;

#define COUNTDOWN_TYPE_FACE (countdown_face_get_type ())
G_DECLARE_FINAL_TYPE (CountdownFace, countdown_face, COUNTDOWN, FACE, GtkWidget)

void countdown_face_show (CountdownFace *self, CountdownSeatKind kind, CountdownMood mood);

G_END_DECLS
