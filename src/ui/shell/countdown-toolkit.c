/* SPDX-License-Identifier: MIT */

/* Starts GTK and libadwaita in the order that reaches the first frame soonest. Nothing else depends
 * on these steps: the toolkit would do the same work when it was needed. */

#include "config.h"

#include "ui/shell/countdown-toolkit.h"

#include <adwaita.h>

/* GTK parses its own theme, which libadwaita then replaces with this one. */
#define EMPTY_THEME "Adwaita-empty"

/* Has GTK start with the empty theme. Call it before there are threads to read the environment. */
void
countdown_toolkit_prepare (void)
{
  g_setenv ("GTK_THEME", EMPTY_THEME, FALSE);
}

/* Asking for one of our icons has the SVG loader brought in on another thread. */
static void
preload_icons (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gdk_display_get_default ());

  g_object_unref (gtk_icon_theme_lookup_icon (theme, "daily-emblem", NULL, 16, 1, GTK_TEXT_DIR_LTR,
                                              GTK_ICON_LOOKUP_PRELOAD));
}

/* Call it before GtkApplication's start-up. The icon theme is then read once, on a thread, while
 * libadwaita's style sheet is parsed. */
void
countdown_toolkit_start (void)
{
  gtk_init ();
  gtk_settings_get_default (); /* Loads the theme. */
  /* libadwaita adds no style sheet to a theme that the environment names. */
  if (g_strcmp0 (g_getenv ("GTK_THEME"), EMPTY_THEME) == 0)
    g_unsetenv ("GTK_THEME");
  adw_init ();
  preload_icons ();
}
