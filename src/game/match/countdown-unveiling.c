/* SPDX-License-Identifier: MIT */

/* The order and the pace in which a round's declarations are shown: the furthest first, and slowing
 * down for the closest. Emits "turned" with each contestant, and then "ended". */

#include "config.h"

#include "game/match/countdown-unveiling.h"

#include "core/rules/countdown-score.h"

#define DRUM_ROLL (900 * G_TIME_SPAN_MILLISECOND)
#define LONG_LOOK (2500 * G_TIME_SPAN_MILLISECOND)
#define N_LONG_LOOKS 3
#define TIME_FOR_THE_REST (8 * G_TIME_SPAN_SECOND)

struct _CountdownUnveiling
{
  GObject parent_instance;

  CountdownScheduler *scheduler;
  guint timeout_id;
  guint order[COUNTDOWN_MAX_CONTESTANTS];
  guint count;
  guint n_turned;
};

enum
{
  TURNED,
  ENDED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CountdownUnveiling, countdown_unveiling, G_TYPE_OBJECT)

static gint64
get_look (CountdownUnveiling *self)
{
  if (self->count - self->n_turned < N_LONG_LOOKS)
    return LONG_LOOK;
  return MIN (LONG_LOOK, TIME_FOR_THE_REST / (self->count - N_LONG_LOOKS));
}

static void
on_timeout (gpointer user_data)
{
  g_autoptr (CountdownUnveiling) self = g_object_ref (user_data);

  self->timeout_id = 0;
  if (self->n_turned == self->count)
    {
      g_signal_emit (self, signals[ENDED], 0);
      return;
    }

  self->n_turned++;
  self->timeout_id = countdown_scheduler_add (self->scheduler, get_look (self), on_timeout, self);
  g_signal_emit (self, signals[TURNED], 0, self->order[self->n_turned - 1]);
}

static void
countdown_unveiling_finalize (GObject *object)
{
  CountdownUnveiling *self = COUNTDOWN_UNVEILING (object);

  countdown_scheduler_clear (self->scheduler, &self->timeout_id);
  g_object_unref (self->scheduler);

  G_OBJECT_CLASS (countdown_unveiling_parent_class)->finalize (object);
}

static void
countdown_unveiling_class_init (CountdownUnveilingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = countdown_unveiling_finalize;

  signals[TURNED] = g_signal_new ("turned", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[ENDED] = g_signal_new ("ended", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
countdown_unveiling_init (CountdownUnveiling *self)
{
}

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer scorecard)
{
  guint64 first = countdown_scorecard_get_distance (scorecard, *(const guint *) a);
  guint64 second = countdown_scorecard_get_distance (scorecard, *(const guint *) b);

  return (first < second) - (first > second);
}

/* It runs until it is let go. */
CountdownUnveiling *
countdown_unveiling_new (const CountdownScorecard *scorecard, CountdownScheduler *scheduler)
{
  CountdownUnveiling *self = g_object_new (COUNTDOWN_TYPE_UNVEILING, NULL);

  for (guint i = 0; i < COUNTDOWN_MAX_CONTESTANTS; i++)
    if (countdown_scorecard_get_distance (scorecard, i) != COUNTDOWN_NO_ANSWER)
      self->order[self->count++] = i;
  g_qsort_with_data (self->order, (int) self->count, sizeof *self->order, compare_distances,
                     (gpointer) scorecard);
  self->scheduler = g_object_ref (scheduler);
  self->timeout_id = countdown_scheduler_add (scheduler, DRUM_ROLL, on_timeout, self);
  return self;
}

/* Counts the declarations to be shown. */
guint
countdown_unveiling_count (CountdownUnveiling *self)
{
  return self->count;
}
