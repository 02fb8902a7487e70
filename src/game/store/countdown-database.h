/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>
#include <sqlite3.h>

G_BEGIN_DECLS

/* Called with each row of a query. */
typedef void (*CountdownRowFunc) (sqlite3_stmt *row, gpointer user_data);

#define COUNTDOWN_TYPE_DATABASE (countdown_database_get_type ())
G_DECLARE_FINAL_TYPE (CountdownDatabase, countdown_database, COUNTDOWN, DATABASE, GObject)

void countdown_read_integer (sqlite3_stmt *row, gpointer integer);
CountdownDatabase *countdown_database_new (const char *path);
void countdown_database_run (CountdownDatabase *self,
                             const char *sql,
                             GVariant *values,
                             CountdownRowFunc func,
                             gpointer user_data);
gboolean countdown_database_is_in_memory (CountdownDatabase *self);

G_END_DECLS
