/* SPDX-License-Identifier: MIT */

/* A player's colour, in the window and on their phone. */

#include "config.h"

#include "game/match/countdown-player-color.h"

#include <math.h>

#define FIRST_HUE 0.93
#define HUE_STEP 0.618034 /* The golden ratio keeps each new hue far from all the others. */

/* A channel is full within a sixth of the circle from its @own hue, and fades over the next. */
static guint32
get_channel (double hue, double own, double saturation)
{
  double sixths_away = 6 * fabs (remainder (hue - own, 1));

  return (guint32) lround (255 * (1 - saturation * CLAMP (sixths_away - 1, 0, 1)));
}

/* As 0xRRGGBB. It is light enough for navy text. */
guint32
countdown_get_player_rgb (guint index)
{
  double hue = FIRST_HUE + index * HUE_STEP;
  double saturation = index % 16 < 8 ? 0.52 : 0.34;

  return get_channel (hue, 0, saturation) << 16 | get_channel (hue, 1.0 / 3, saturation) << 8 |
         get_channel (hue, 2.0 / 3, saturation);
}
