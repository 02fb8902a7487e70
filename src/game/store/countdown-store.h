/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "core/coach/countdown-glicko.h"
#include "game/store/countdown-figures.h"
#include "game/store/countdown-journals.h"
#include "game/store/countdown-record.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_STORE (countdown_store_get_type ())
G_DECLARE_FINAL_TYPE (CountdownStore, countdown_store, COUNTDOWN, STORE, GObject)

CountdownStore *countdown_store_new (const char *path, GSettings *settings);
void countdown_store_open (CountdownStore *self);
gboolean countdown_store_is_loaded (CountdownStore *self);
void countdown_store_flush (CountdownStore *self);

void countdown_store_add_round (CountdownStore *self,
                                const CountdownRecord *record,
                                const char *journal);
void countdown_store_add_lesson (CountdownStore *self,
                                 CountdownIdea idea,
                                 CountdownLessonProgress progress);
void countdown_store_add_arena_win (CountdownStore *self, const char *name, const char *journal);

/* A journal is a named list of lines, which holds a game in progress. */
void countdown_store_append (CountdownStore *self, const char *journal, const char *line);
const char *const *countdown_store_get_journal (CountdownStore *self, const char *journal);
void countdown_store_end_journal (CountdownStore *self, const char *journal);
CountdownJournals *countdown_store_get_matches (CountdownStore *self);
void countdown_store_keep_match (CountdownStore *self,
                                 const char *name,
                                 const char *const *lines,
                                 const char *journal);

/* These answer at once, from memory. "changed" is emitted when they may answer differently. */
gboolean countdown_store_is_empty (CountdownStore *self);
CountdownGlicko countdown_store_get_rating (CountdownStore *self, const CountdownRules *rules);
GArray *countdown_store_list_ratings (CountdownStore *self, const CountdownRules *rules);
CountdownTallies countdown_store_get_tallies (CountdownStore *self, const CountdownRules *rules);
gboolean
countdown_store_get_costliest_idea (CountdownStore *self, CountdownIdea *idea, guint *points_lost);
CountdownLessonProgress countdown_store_get_lesson (CountdownStore *self, CountdownIdea idea);
CountdownTotals countdown_store_get_totals (CountdownStore *self, const CountdownRules *rules);
CountdownTotals countdown_store_get_television_totals (CountdownStore *self,
                                                       const CountdownRules *rules);
guint countdown_store_count_failed_proofs (CountdownStore *self, const CountdownRules *rules);
CountdownBests
countdown_store_get_bests (CountdownStore *self, const CountdownRules *rules, gboolean television);
CountdownComparisons countdown_store_get_comparisons (CountdownStore *self,
                                                      const CountdownRules *rules,
                                                      gboolean television);
GArray *countdown_store_list_times (CountdownStore *self, const CountdownRules *rules);
CountdownRushRecords countdown_store_get_rush (CountdownStore *self,
                                               const CountdownRules *rules,
                                               CountdownRushKind kind,
                                               CountdownDay today);
GArray *countdown_store_list_rush_scores (CountdownStore *self,
                                          const CountdownRules *rules,
                                          CountdownRushKind kind);
GVariant *countdown_store_get_arena_wins (CountdownStore *self);
guint countdown_store_get_daily (CountdownStore *self,
                                 CountdownDay day,
                                 CountdownDailyResult results[COUNTDOWN_N_DAILY_BOARDS]);
guint countdown_store_get_streak (CountdownStore *self, CountdownDay today);
guint countdown_store_get_longest_streak (CountdownStore *self);
guint countdown_store_count_due (CountdownStore *self,
                                 const CountdownRules *rules,
                                 CountdownIdea idea,
                                 CountdownDay today);
gboolean countdown_store_get_due (CountdownStore *self,
                                  const CountdownRules *rules,
                                  CountdownIdea idea,
                                  CountdownDay today,
                                  CountdownDueBoard *due);

GListModel *countdown_store_list_rounds (CountdownStore *self, const CountdownRoundFilter *filter);
void countdown_store_export_async (CountdownStore *self,
                                   GFile *file,
                                   GCancellable *cancellable,
                                   GAsyncReadyCallback callback,
                                   gpointer user_data);
gboolean countdown_store_export_finish (CountdownStore *self, GAsyncResult *result, GError **error);
void countdown_store_reset (CountdownStore *self);

G_END_DECLS
