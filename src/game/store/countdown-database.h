/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/store/countdown-sql.h"
#include "game/store/countdown-summary.h"

G_BEGIN_DECLS

/* It belongs to the worker's thread. */
typedef struct
{
  char *path;
  char *spool;
  const int *stop;

  sqlite3 *file;       /* NULL until it is up to date and loaded. */
  sqlite3 *stand_in;   /* In memory, for reading while the file cannot be brought up to date. */
  gint64 data_version; /* Of the file when it was loaded. */

  CountdownSummary *summary; /* Of what is written. Until the first load, only the totals. */
  guint n_loads;
  GPtrArray *waiting; /* The entries that are not written, oldest first. */
  gint64 last_taken;  /* The serial of the last that was. */
  char *notice;       /* What the player should be told of a loss, until it is taken. */
} CountdownDatabase;

CountdownDatabase *
countdown_database_new (const char *path, const CountdownSummary *known, const int *stop);
void countdown_database_free (CountdownDatabase *self);
int countdown_database_sync (CountdownDatabase *self);
int countdown_database_repair (CountdownDatabase *self);
sqlite3 *countdown_database_get_reader (CountdownDatabase *self);
guint countdown_database_skip_reset (CountdownDatabase *self);
char *countdown_database_explain (CountdownDatabase *self, int status);

G_END_DECLS
