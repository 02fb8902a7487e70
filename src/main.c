/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib.h>
#include <glib/gi18n.h>
#include <locale.h>

#include "ui/shell/countdown-application.h"
#include "ui/shell/countdown-paths.h"

int
main (int argc, char **argv)
{
  g_autoptr (CountdownApplication) application = NULL;
  g_autofree char *locales = countdown_get_locale_folder ();

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, locales);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  application = countdown_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
