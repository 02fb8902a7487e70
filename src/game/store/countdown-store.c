/* SPDX-License-Identifier: MIT */

/* All that is kept of the player's games. */

#include "config.h"

#include "game/store/countdown-store.h"

#include "game/store/countdown-history.h"
#include "game/store/countdown-past-round.h"
#include "game/store/countdown-statistics.h"

struct _CountdownStore
{
  GObject parent_instance;

  CountdownDatabase *database;
  GSettings *settings;
  GHashTable *journals;
};

G_DEFINE_FINAL_TYPE (CountdownStore, countdown_store, G_TYPE_OBJECT)

static GSettings *
get_child (CountdownStore *self, guint index)
{
  g_autofree char *name = index == 0
                              ? g_strdup ("statistics")
                              : g_strconcat ("statistics-", countdown_rules_get (index)->id, NULL);
  GSettings *child = g_settings_get_child (self->settings, name);

  g_settings_delay (child);
  return child;
}

static void
on_trouble (CountdownStore *self, const char *message)
{
  g_signal_emit_by_name (self, "trouble", message);
}

static void
countdown_store_finalize (GObject *object)
{
  CountdownStore *self = COUNTDOWN_STORE (object);

  g_object_unref (self->database);
  g_object_unref (self->settings);
  g_hash_table_unref (self->journals);
  G_OBJECT_CLASS (countdown_store_parent_class)->finalize (object);
}

static void
countdown_store_class_init (CountdownStoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = countdown_store_finalize;
  g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("trouble", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
countdown_store_init (CountdownStore *self)
{
  self->journals = g_hash_table_new_full (g_str_hash, g_str_equal, g_free,
                                          (GDestroyNotify) g_ptr_array_unref);
}

CountdownStore *
countdown_store_new (const char *path, GSettings *settings)
{
  CountdownStore *self = g_object_new (COUNTDOWN_TYPE_STORE, NULL);

  self->database = countdown_database_new (path);
  self->settings = g_object_ref (settings);
  g_signal_connect_swapped (self->database, "trouble", G_CALLBACK (on_trouble), self);
  return self;
}

void
countdown_store_open (CountdownStore *self)
{
  countdown_history_is_empty (self->database);
}

gboolean
countdown_store_is_loaded (CountdownStore *self)
{
  return TRUE;
}

void
countdown_store_flush (CountdownStore *self)
{
  countdown_store_open (self);
}

void
countdown_store_add_round (CountdownStore *self, const CountdownRecord *record, const char *journal)
{
  guint index = countdown_rules_get_index (record->setup.board.rules);

  countdown_history_add (self->database, record);
  if ((record->counts & COUNTDOWN_COUNTS_IN_TOTALS) && index < COUNTDOWN_RULES_24)
    {
      g_autoptr (GSettings) child = get_child (self, index);

      countdown_statistics_record (child, record);
    }
  if (journal != NULL)
    countdown_store_end_journal (self, journal);
  g_signal_emit_by_name (self, "changed");
}

void
countdown_store_add_arena_win (CountdownStore *self, const char *name, const char *journal)
{
  g_autoptr (GSettings) child = get_child (self, 0);

  countdown_statistics_record_arena_win (child, name);
  if (journal != NULL)
    countdown_store_end_journal (self, journal);
  g_signal_emit_by_name (self, "changed");
}

void
countdown_store_append (CountdownStore *self, const char *journal, const char *line)
{
  if (!g_hash_table_contains (self->journals, journal))
    g_hash_table_insert (self->journals, g_strdup (journal),
                         g_ptr_array_new_null_terminated (1, g_free, TRUE));
  g_ptr_array_add (g_hash_table_lookup (self->journals, journal), g_strdup (line));
}

const char *const *
countdown_store_get_journal (CountdownStore *self, const char *journal)
{
  GPtrArray *lines = g_hash_table_lookup (self->journals, journal);

  return lines != NULL ? (const char *const *) lines->pdata : NULL;
}

void
countdown_store_end_journal (CountdownStore *self, const char *journal)
{
  g_hash_table_remove (self->journals, journal);
}

gboolean
countdown_store_is_empty (CountdownStore *self)
{
  return countdown_history_is_empty (self->database);
}

CountdownGlicko
countdown_store_get_rating (CountdownStore *self, const CountdownRules *rules)
{
  return countdown_history_get_rating (self->database, rules);
}

GArray *
countdown_store_list_ratings (CountdownStore *self, const CountdownRules *rules)
{
  return countdown_history_list_ratings (self->database, rules);
}

CountdownTallies
countdown_store_get_tallies (CountdownStore *self, const CountdownRules *rules)
{
  return countdown_history_get_tallies (self->database, rules);
}

CountdownTotals
countdown_store_get_totals (CountdownStore *self, const CountdownRules *rules)
{
  guint index = countdown_rules_get_index (rules);
  g_autoptr (GSettings) child = index < COUNTDOWN_RULES_24 ? get_child (self, index) : NULL;

  return child != NULL ? countdown_statistics_load (child) : (CountdownTotals){ 0 };
}

GVariant *
countdown_store_get_arena_wins (CountdownStore *self)
{
  g_autoptr (GSettings) child = get_child (self, 0);

  return g_settings_get_value (child, "arena-wins");
}

guint
countdown_store_get_daily (CountdownStore *self,
                           CountdownDay day,
                           CountdownDailyResult results[COUNTDOWN_N_DAILY_BOARDS])
{
  return countdown_history_get_daily (self->database, day, results);
}

guint
countdown_store_get_streak (CountdownStore *self, CountdownDay today)
{
  return countdown_history_get_streak (self->database, today);
}

guint
countdown_store_count_due (CountdownStore *self,
                           const CountdownRules *rules,
                           CountdownTechnique technique,
                           CountdownDay today)
{
  g_autoptr (GArray) ids = countdown_history_list_due (self->database, rules, technique, today);

  return ids->len;
}

gboolean
countdown_store_get_due (CountdownStore *self,
                         const CountdownRules *rules,
                         CountdownTechnique technique,
                         CountdownDay today,
                         CountdownDueBoard *due)
{
  g_autoptr (GArray) ids = countdown_history_list_due (self->database, rules, technique, today);
  CountdownRecord past;

  if (ids->len == 0 ||
      !countdown_history_get_round (self->database, g_array_index (ids, gint64, 0), &past))
    return FALSE;
  *due = (CountdownDueBoard){ g_array_index (ids, gint64, 0), past.setup.board };
  return TRUE;
}

GListModel *
countdown_store_list_rounds (CountdownStore *self)
{
  g_autoptr (GArray) ids = countdown_history_list (self->database);
  GListStore *list = g_list_store_new (COUNTDOWN_TYPE_PAST_ROUND);

  for (guint i = 0; i < ids->len; i++)
    {
      g_autoptr (CountdownPastRound) item = g_object_new (COUNTDOWN_TYPE_PAST_ROUND, NULL);
      CountdownRecord past;

      countdown_past_round_load (
          item, countdown_history_get_round (self->database, g_array_index (ids, gint64, i), &past)
                    ? g_memdup2 (&past, sizeof past)
                    : NULL);
      g_list_store_append (list, item);
    }
  return G_LIST_MODEL (list);
}

void
countdown_store_export_async (CountdownStore *self,
                              GFile *file,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  g_autofree char *csv = countdown_history_to_csv (self->database);
  GError *error = NULL;

  if (g_file_replace_contents (file, csv, strlen (csv), NULL, FALSE, G_FILE_CREATE_NONE, NULL, NULL,
                               &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

gboolean
countdown_store_export_finish (CountdownStore *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

void
countdown_store_reset (CountdownStore *self)
{
  for (guint i = 0; i < COUNTDOWN_RULES_24; i++)
    {
      g_autoptr (GSettings) child = get_child (self, i);

      countdown_statistics_reset (child);
    }
  countdown_history_clear (self->database);
  g_signal_emit_by_name (self, "changed");
}
