/* SPDX-License-Identifier: MIT */

/* The short cuts to the first frame change nothing that is seen. */

#include "config.h"

#include <adwaita.h>

#include "ui/shell/countdown-application.h"
#include "ui/shell/countdown-toolkit.h"
#include "ui/widgets/countdown-style.h"

static GtkWidget *window;

static char *
describe_styles (GtkWidget *widget)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  return gtk_style_context_to_string (gtk_widget_get_style_context (widget),
                                      GTK_STYLE_CONTEXT_PRINT_RECURSE |
                                          GTK_STYLE_CONTEXT_PRINT_SHOW_STYLE);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static void
test_theme (void)
{
  GtkWidget *card = g_object_new (GTK_TYPE_BOX, "css-classes", (const char *[]){ "card", NULL },
                                  NULL);
  GtkWidget *other = g_object_new (GTK_TYPE_WINDOW, "child", card, NULL);
  g_autofree char *styles = describe_styles (card);

  g_assert_null (g_getenv ("GTK_THEME"));
  g_assert_nonnull (strstr (styles, "box-shadow")); /* Only libadwaita's sheet gives it one. */
  gtk_window_destroy (GTK_WINDOW (other));
}

static void
test_icons (void)
{
  GtkIconTheme *theme = gtk_icon_theme_get_for_display (gtk_widget_get_display (window));

  g_assert_true (gtk_icon_theme_has_icon (theme, COUNTDOWN_APP_ID));
  g_assert_true (gtk_icon_theme_has_icon (theme, "daily-emblem"));
  g_assert_true (gtk_icon_theme_has_icon (theme, "crown-symbolic"));
}

static void
test_home_needs_no_other_sheet (void)
{
  g_autofree char *before = describe_styles (window);
  g_autofree char *after = NULL;

  countdown_style_load (COUNTDOWN_STYLE_EVERY_PAGE);
  after = describe_styles (window);
  g_assert_cmpstr (before, ==, after);
}

int
main (int argc, char **argv)
{
  g_autoptr (GApplication) application = NULL;
  int status;

  g_test_init (&argc, &argv, NULL);
  g_setenv ("GTK_CSS_DEBUG", "1", TRUE); /* Without it, no style is described. */
  g_unsetenv ("GTK_THEME");
  countdown_toolkit_prepare ();
  application = G_APPLICATION (countdown_application_new ());
  g_application_set_flags (application, G_APPLICATION_NON_UNIQUE);
  g_assert_true (g_application_register (application, NULL, NULL));
  g_application_activate (application);
  window = GTK_WIDGET (gtk_application_get_active_window (GTK_APPLICATION (application)));

  g_test_add_func ("/start/theme", test_theme);
  g_test_add_func ("/start/icons", test_icons);
  g_test_add_func ("/start/home-needs-no-other-sheet", test_home_needs_no_other_sheet);
  status = g_test_run ();
  gtk_window_destroy (GTK_WINDOW (window));
  return status;
}
