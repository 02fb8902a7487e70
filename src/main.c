/* SPDX-License-Identifier: MIT */

#include "config.h"

#include <glib.h>
#include <glib/gi18n.h>
#include <locale.h>

#include "ui/countdown-application.h"

int
main (int argc, char **argv)
{
  g_autoptr (CountdownApplication) application = NULL;

  (void) setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, COUNTDOWN_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  application = countdown_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
