/* SPDX-License-Identifier: MIT */

/* Runs SQL with GVariant parameters. Throughout the store, an int result is an SQLite status. */

#include "config.h"

#include "game/store/countdown-sql.h"

/* Enough to sit out another program's commit. A longer lock is tried again later. */
#define BUSY_MILLISECONDS 100
#define STEPS_BETWEEN_CHECKS 10000

static int
should_stop (gpointer stop)
{
  return g_atomic_int_get ((int *) stop);
}

/* Long statements are interrupted once *@stop is set. @handle must be closed even on failure. */
int
countdown_sql_open (const char *path, const int *stop, sqlite3 **handle)
{
  int status = sqlite3_open (path, handle);

  sqlite3_busy_timeout (*handle, BUSY_MILLISECONDS);
  sqlite3_progress_handler (*handle, STEPS_BETWEEN_CHECKS, should_stop, (gpointer) stop);
  return status;
}

static int
bind (sqlite3_stmt *statement, int index, GVariant *values)
{
  g_autoptr (GVariant)
      value = g_variant_is_of_type (values, G_VARIANT_TYPE_VARDICT)
                  ? g_variant_lookup_value (
                        values, sqlite3_bind_parameter_name (statement, index) + 1, NULL)
                  : g_variant_get_child_value (values, index - 1);

  if (value == NULL)
    return sqlite3_bind_null (statement, index);

  switch (g_variant_classify (value))
    {
    case G_VARIANT_CLASS_STRING:
      return sqlite3_bind_text (statement, index, g_variant_get_string (value, NULL), -1,
                                SQLITE_TRANSIENT);
    case G_VARIANT_CLASS_ARRAY:
      return sqlite3_bind_blob64 (statement, index, g_variant_get_data (value),
                                  g_variant_get_size (value), SQLITE_TRANSIENT);
    case G_VARIANT_CLASS_DOUBLE:
      return sqlite3_bind_double (statement, index, g_variant_get_double (value));
    default:
      return sqlite3_bind_int64 (statement, index, g_variant_get_int64 (value));
    }
}

/* Runs each statement of @sql, and calls @func for each row. @values, which may be floating, is a
 * tuple for numbered parameters, or a dictionary for named ones, where one left out is null. */
int
countdown_sql_query (
    sqlite3 *handle, const char *sql, GVariant *values, CountdownSqlFunc func, gpointer user_data)
{
  g_autoptr (GVariant) owned = values != NULL ? g_variant_ref_sink (values) : NULL;
  int status = SQLITE_OK;

  while (*sql != '\0' && status == SQLITE_OK)
    {
      g_autoptr (sqlite3_stmt) statement = NULL;

      status = sqlite3_prepare_v2 (handle, sql, -1, &statement, &sql);
      for (int i = 1; status == SQLITE_OK && i <= sqlite3_bind_parameter_count (statement); i++)
        status = bind (statement, i, owned);
      while (status == SQLITE_OK && (status = sqlite3_step (statement)) == SQLITE_ROW)
        status = func != NULL ? func (statement, user_data) : SQLITE_OK;
      if (status == SQLITE_DONE)
        status = SQLITE_OK;
    }
  return status;
}

int
countdown_sql_run (sqlite3 *handle, const char *sql, GVariant *values)
{
  return countdown_sql_query (handle, sql, values, NULL, NULL);
}

static int
read_integer (sqlite3_stmt *row, gpointer integer)
{
  *(gint64 *) integer = sqlite3_column_int64 (row, 0);
  return SQLITE_OK;
}

/* Gives 0 if there is no row. */
int
countdown_sql_get_integer (sqlite3 *handle, const char *sql, GVariant *values, gint64 *integer)
{
  *integer = 0;
  return countdown_sql_query (handle, sql, values, read_integer, integer);
}

/* Commits the open transaction if its @status is good, or else rolls it back. */
int
countdown_sql_end (sqlite3 *handle, int status)
{
  if (status == SQLITE_OK)
    status = countdown_sql_run (handle, "COMMIT", NULL);
  if (!sqlite3_get_autocommit (handle))
    countdown_sql_run (handle, "ROLLBACK", NULL);
  return status;
}

int
countdown_sql_copy (sqlite3 *from, sqlite3 *to)
{
  sqlite3_backup *backup = sqlite3_backup_init (to, "main", from, "main");
  int status;

  if (backup == NULL)
    return sqlite3_errcode (to);

  status = sqlite3_backup_step (backup, -1);
  sqlite3_backup_finish (backup);
  return status == SQLITE_DONE ? SQLITE_OK : status;
}

/* The statements are fixed, so a plain error or a broken constraint means that the tables have
 * been altered. */
gboolean
countdown_sql_needs_repair (int status)
{
  return status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR ||
         status == SQLITE_CONSTRAINT;
}
