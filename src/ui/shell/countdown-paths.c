/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/shell/countdown-paths.h"

/* Returns the data folder of the build tree if the program is run from one, or else NULL. */
static char *
find_uninstalled_data (void)
{
  g_autofree char *program = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *data = g_canonicalize_filename ("../../data", program);
  g_autofree char *schemas = g_build_filename (data, "gschemas.compiled", NULL);

  return g_file_test (schemas, G_FILE_TEST_EXISTS) ? g_steal_pointer (&data) : NULL;
}

char *
countdown_get_sound_folder (void)
{
  char *uninstalled = find_uninstalled_data ();

  return uninstalled != NULL ? uninstalled
                             : g_build_filename (COUNTDOWN_DATADIR, GETTEXT_PACKAGE, NULL);
}

char *
countdown_get_locale_folder (void)
{
  g_autofree char *uninstalled = find_uninstalled_data ();

  return uninstalled != NULL ? g_canonicalize_filename ("../po", uninstalled)
                             : g_strdup (COUNTDOWN_LOCALEDIR);
}

char *
countdown_get_module_folder (void)
{
  g_autofree char *uninstalled = find_uninstalled_data ();

  return uninstalled != NULL ? g_canonicalize_filename ("../src/room/server", uninstalled)
                             : g_strdup (COUNTDOWN_PKGLIBDIR);
}

/* Prefers the schema that came with this build, whose prefix GSettings may not search. */
GSettings *
countdown_open_settings (void)
{
  g_autofree char *uninstalled = find_uninstalled_data ();
  GSettingsSchemaSource *system = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchemaSource) source = g_settings_schema_source_new_from_directory (
      uninstalled != NULL ? uninstalled : COUNTDOWN_DATADIR "/glib-2.0/schemas", system, FALSE,
      NULL);
  g_autoptr (GSettingsSchema)
      schema = source != NULL ? g_settings_schema_source_lookup (source, COUNTDOWN_APP_ID, FALSE)
                              : NULL;

  return schema != NULL ? g_settings_new_full (schema, NULL, NULL)
                        : g_settings_new (COUNTDOWN_APP_ID);
}
