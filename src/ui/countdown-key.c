/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/countdown-key.h"

#define MAX_AGE_MILLISECONDS 2000

static guint
leave_keypad (guint keyval)
{
  static const guint pairs[][2] = {
    { GDK_KEY_KP_Insert, GDK_KEY_0 },      { GDK_KEY_KP_End, GDK_KEY_1 },
    { GDK_KEY_KP_Down, GDK_KEY_2 },        { GDK_KEY_KP_Next, GDK_KEY_3 },
    { GDK_KEY_KP_Left, GDK_KEY_4 },        { GDK_KEY_KP_Begin, GDK_KEY_5 },
    { GDK_KEY_KP_Right, GDK_KEY_6 },       { GDK_KEY_KP_Home, GDK_KEY_7 },
    { GDK_KEY_KP_Up, GDK_KEY_8 },          { GDK_KEY_KP_Prior, GDK_KEY_9 },
    { GDK_KEY_KP_Delete, GDK_KEY_Delete }, { GDK_KEY_KP_Enter, GDK_KEY_Return },
    { GDK_KEY_ISO_Enter, GDK_KEY_Return },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    if (pairs[i][0] == keyval)
      return pairs[i][1];

  return keyval;
}

CountdownKey
countdown_key_new (guint keyval, GdkModifierType state)
{
  CountdownKey key = {
    .keyval = gdk_keyval_to_lower (leave_keypad (keyval)),
    .control = (state & GDK_CONTROL_MASK) != 0,
    .shift = (state & GDK_SHIFT_MASK) != 0,
  };

  if (!(state & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)))
    key.character = gdk_keyval_to_unicode (key.keyval);

  return key;
}

/* What the keyboard's layout prints on the key in this position. */
char *
countdown_key_get_label (gpointer widget, guint keycode)
{
  guint keyval = 0;

  if (!gdk_display_translate_key (gtk_widget_get_display (widget), keycode, 0, 0, &keyval, NULL,
                                  NULL, NULL) ||
      keyval == 0)
    return g_strdup_printf ("%u", keycode);
  return gtk_accelerator_get_label (keyval, 0);
}

/* How long before @now the key went down, in microseconds. X11 and Wayland stamp events with the
 * monotonic clock. Where a display does not, keys count as they arrive. */
gint64
countdown_key_get_age (const CountdownKey *key, gint64 now)
{
  guint32 milliseconds = (guint32) (now / G_TIME_SPAN_MILLISECOND) - key->time;

  return key->time != GDK_CURRENT_TIME && milliseconds < MAX_AGE_MILLISECONDS
             ? milliseconds * G_TIME_SPAN_MILLISECOND + now % G_TIME_SPAN_MILLISECOND
             : 0;
}
