/* SPDX-License-Identifier: MIT */

/* The history's SQLite file, and all that can go wrong with it. It is opened when first needed.
 * Whatever happens there is a working database, if only in memory, and "trouble" is emitted once
 * with a message for the player. */

#include "config.h"

#include "game/store/countdown-database.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <sqlite3.h>

#define FORMAT_VERSION 1
#define BUSY_MILLISECONDS 3000

/* docs/stored-data.md describes each column. */
static const char schema[] =
    "BEGIN;"
    "CREATE TABLE rounds ("
    "  id INTEGER PRIMARY KEY, finished INTEGER NOT NULL, played_on INTEGER NOT NULL,"
    "  mode TEXT NOT NULL, rules TEXT NOT NULL, tiles TEXT NOT NULL, target INTEGER NOT NULL,"
    "  n_large INTEGER NOT NULL, keys TEXT NOT NULL, distance INTEGER, points INTEGER NOT NULL,"
    "  solved INTEGER NOT NULL, hinted INTEGER NOT NULL, technique TEXT, board_rating REAL,"
    "  rating REAL, deviation REAL, volatility REAL, due INTEGER, stage INTEGER,"
    "  day INTEGER, number INTEGER);"
    "CREATE INDEX by_outcome ON rounds (rules, hinted, technique, n_large, solved);"
    "CREATE INDEX by_rating ON rounds (rules, id) WHERE rating IS NOT NULL;"
    "CREATE INDEX by_due ON rounds (rules, due) WHERE due IS NOT NULL;"
    "CREATE INDEX by_day ON rounds (day, number, played_on) WHERE day IS NOT NULL;"
    "PRAGMA user_version = " G_STRINGIFY (FORMAT_VERSION) "; COMMIT;";

struct _CountdownDatabase
{
  GObject parent_instance;

  char *path;
  sqlite3 *handle;
  gboolean in_memory;
};

enum
{
  TROUBLE,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CountdownDatabase, countdown_database, G_TYPE_OBJECT)

static int
bind (sqlite3_stmt *statement, int index, GVariant *value)
{
  g_autoptr (GVariant) content = g_variant_is_of_type (value, G_VARIANT_TYPE_MAYBE)
                                     ? g_variant_get_maybe (value)
                                     : g_variant_ref (value);

  if (content == NULL)
    return sqlite3_bind_null (statement, index);

  switch (g_variant_classify (content))
    {
    case G_VARIANT_CLASS_STRING:
      return sqlite3_bind_text (statement, index, g_variant_get_string (content, NULL), -1,
                                SQLITE_TRANSIENT);
    case G_VARIANT_CLASS_DOUBLE:
      return sqlite3_bind_double (statement, index, g_variant_get_double (content));
    case G_VARIANT_CLASS_UINT32:
      return sqlite3_bind_int64 (statement, index, g_variant_get_uint32 (content));
    default:
      return sqlite3_bind_int64 (statement, index, g_variant_get_int64 (content));
    }
}

/* Runs each statement of @sql. They share the numbered parameters in the tuple @values. */
static int
execute (
    sqlite3 *handle, const char *sql, GVariant *values, CountdownRowFunc func, gpointer user_data)
{
  int status = SQLITE_OK;

  while (*sql != '\0' && status == SQLITE_OK)
    {
      sqlite3_stmt *statement = NULL;

      status = sqlite3_prepare_v2 (handle, sql, -1, &statement, &sql);
      for (int i = 0; status == SQLITE_OK && i < sqlite3_bind_parameter_count (statement); i++)
        {
          g_autoptr (GVariant) value = g_variant_get_child_value (values, i);

          status = bind (statement, i + 1, value);
        }
      while ((status == SQLITE_OK || status == SQLITE_ROW) &&
             (status = sqlite3_step (statement)) == SQLITE_ROW)
        if (func != NULL)
          func (statement, user_data);
      status = status == SQLITE_DONE ? SQLITE_OK : status;
      sqlite3_finalize (statement);
    }

  if (!sqlite3_get_autocommit (handle))
    sqlite3_exec (handle, "ROLLBACK", NULL, NULL, NULL);
  return status;
}

/* A row function that reads the first column into a gint64. */
void
countdown_read_integer (sqlite3_stmt *row, gpointer integer)
{
  *(gint64 *) integer = sqlite3_column_int64 (row, 0);
}

/* Goes on in memory, from a copy of the file if that can be read and @keep is set. */
static void
leave_file (CountdownDatabase *self, gboolean keep, const char *message)
{
  sqlite3 *memory = NULL;
  sqlite3_backup *backup;
  gint64 version = 0;

  sqlite3_open (":memory:", &memory);
  backup = keep ? sqlite3_backup_init (memory, "main", self->handle, "main") : NULL;
  if (backup != NULL)
    {
      sqlite3_backup_step (backup, -1);
      sqlite3_backup_finish (backup);
    }
  execute (memory, "PRAGMA user_version", NULL, countdown_read_integer, &version);
  if (version == 0)
    execute (memory, schema, NULL, NULL, NULL);

  sqlite3_close (self->handle);
  self->handle = memory;
  self->in_memory = TRUE;
  g_signal_emit (self, signals[TROUBLE], 0, message);
}

static void
leave_unwritable_file (CountdownDatabase *self, int status)
{
  g_autofree char *name = g_filename_display_name (self->path);
  g_autofree char *message = g_strdup_printf (
      status == SQLITE_BUSY
          ? _ ("Another program has locked “%s”. You can play on, but these rounds will be forgotten when you quit.")
      : status == SQLITE_FULL
          ? _ ("The disk is full, so “%s” cannot be written. You can play on, but these rounds will be forgotten when you quit.")
          : _ ("“%s” cannot be written: check its permissions and the free space. You can play on, but these rounds will be forgotten when you quit."),
      name);

  leave_file (self, TRUE, message);
}

static int
open_file (CountdownDatabase *self)
{
  g_autofree char *folder = g_path_get_dirname (self->path);
  gint64 version = 0;
  int status;

  g_mkdir_with_parents (folder, 0700);
  status = sqlite3_open (self->path, &self->handle);
  sqlite3_busy_timeout (self->handle, BUSY_MILLISECONDS);
  if (status == SQLITE_OK)
    status = execute (self->handle, "PRAGMA user_version", NULL, countdown_read_integer, &version);
  if (status != SQLITE_OK)
    return status;

  if (version > FORMAT_VERSION)
    leave_file (
        self, FALSE,
        _ ("Your history comes from a newer version of the game, and is left as it is. You can play on, but these rounds will be forgotten when you quit."));
  return version == 0 ? execute (self->handle, schema, NULL, NULL, NULL) : SQLITE_OK;
}

/* Returns FALSE if the file could not be moved, or a new one could not be made. */
static gboolean
set_aside (CountdownDatabase *self)
{
  g_autofree char *aside = NULL;
  g_autofree char *name = NULL;
  g_autofree char *message = NULL;

  for (guint i = 1; aside == NULL || g_file_test (aside, G_FILE_TEST_EXISTS); i++)
    {
      g_free (aside);
      aside = g_strdup_printf ("%s.damaged-%u", self->path, i);
    }
  g_clear_pointer (&self->handle, sqlite3_close);
  if (g_rename (self->path, aside) != 0 || open_file (self) != SQLITE_OK)
    return FALSE;

  name = g_filename_display_name (aside);
  message = g_strdup_printf (
      _ ("Your history was damaged, so a new one has been started. The old file is kept as “%s”."),
      name);
  g_signal_emit (self, signals[TROUBLE], 0, message);
  return TRUE;
}

static void
recover (CountdownDatabase *self, int status)
{
  /* The statements are fixed, so a plain error means that the tables are not ours. */
  gboolean damaged = status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR;

  if (!damaged || !set_aside (self))
    leave_unwritable_file (self, status);
}

static void
countdown_database_finalize (GObject *object)
{
  CountdownDatabase *self = COUNTDOWN_DATABASE (object);

  sqlite3_close (self->handle);
  g_free (self->path);

  G_OBJECT_CLASS (countdown_database_parent_class)->finalize (object);
}

static void
countdown_database_class_init (CountdownDatabaseClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = countdown_database_finalize;

  signals[TROUBLE] = g_signal_new ("trouble", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
countdown_database_init (CountdownDatabase *self)
{
}

CountdownDatabase *
countdown_database_new (const char *path)
{
  CountdownDatabase *self = g_object_new (COUNTDOWN_TYPE_DATABASE, NULL);

  self->path = g_strdup (path);
  return self;
}

/* Runs @sql with the tuple @values, which may be floating or NULL, and calls @func for each row. */
void
countdown_database_run (CountdownDatabase *self,
                        const char *sql,
                        GVariant *values,
                        CountdownRowFunc func,
                        gpointer user_data)
{
  g_autoptr (GVariant) owned = values != NULL ? g_variant_ref_sink (values) : NULL;
  int status = self->handle == NULL ? open_file (self) : SQLITE_OK;

  if (status == SQLITE_OK)
    status = execute (self->handle, sql, owned, func, user_data);
  if (status == SQLITE_OK || self->in_memory)
    return;

  recover (self, status);
  execute (self->handle, sql, owned, func, user_data);
}

gboolean
countdown_database_is_in_memory (CountdownDatabase *self)
{
  return self->in_memory;
}
