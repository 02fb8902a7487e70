/* SPDX-License-Identifier: MIT */

/* One board of a starter, with all that has been put up for it: methods, hints and revealed ways.
 * "changed" follows any change, and then "written" or "hinted" if there is something new to read.
 */

#include "config.h"

#include "game/starter/countdown-slate.h"

struct _CountdownSlate
{
  GObject parent_instance;

  CountdownBoard board;
  GCancellable *cancellable;
  CountdownWays *ways;
  GPtrArray *methods;
  guint n_hints;
};

enum
{
  CHANGED,
  WRITTEN,
  HINTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CountdownSlate, countdown_slate, G_TYPE_OBJECT)

static void
countdown_slate_finalize (GObject *object)
{
  CountdownSlate *self = COUNTDOWN_SLATE (object);

  g_cancellable_cancel (self->cancellable);
  g_object_unref (self->cancellable);
  g_clear_pointer (&self->ways, countdown_ways_free);
  g_ptr_array_unref (self->methods);

  G_OBJECT_CLASS (countdown_slate_parent_class)->finalize (object);
}

static void
countdown_slate_class_init (CountdownSlateClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = countdown_slate_finalize;

  signals[CHANGED] = g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 0);
  signals[WRITTEN] = g_signal_new ("written", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_UINT);
  signals[HINTED] = g_signal_new ("hinted", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 0);
}

static void
countdown_slate_init (CountdownSlate *self)
{
  self->cancellable = g_cancellable_new ();
  self->methods = g_ptr_array_new_with_free_func ((GDestroyNotify) countdown_method_free);
}

static void
emit_changed (CountdownSlate *self)
{
  countdown_methods_mark (self->methods);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
emit_written (CountdownSlate *self, guint index)
{
  emit_changed (self);
  g_signal_emit (self, signals[WRITTEN], 0, index);
}

static void
on_ways_found (GObject *source, GAsyncResult *result, gpointer user_data)
{
  CountdownWays *ways = countdown_ways_find_finish (result);
  CountdownSlate *self = user_data;

  /* After a cancel, @self is gone. */
  if (ways == NULL)
    return;

  self->ways = ways;
  emit_changed (self);
}

CountdownSlate *
countdown_slate_new (const CountdownBoard *board, CountdownScheduler *scheduler)
{
  CountdownSlate *self = g_object_new (COUNTDOWN_TYPE_SLATE, NULL);

  self->board = *board;
  countdown_ways_find_async (board, scheduler, self->cancellable, on_ways_found, self);
  return self;
}

const CountdownBoard *
countdown_slate_get_board (CountdownSlate *self)
{
  return &self->board;
}

/* NULL until the board is solved. */
const CountdownWays *
countdown_slate_get_ways (CountdownSlate *self)
{
  return self->ways;
}

guint
countdown_slate_count_methods (CountdownSlate *self)
{
  return self->methods->len;
}

const CountdownMethod *
countdown_slate_get_method (CountdownSlate *self, guint index)
{
  return self->methods->pdata[index];
}

static guint
count_kind (CountdownSlate *self, CountdownMethodKind kind)
{
  guint count = 0;

  for (guint i = 0; i < self->methods->len; i++)
    count += countdown_slate_get_method (self, i)->kind == kind;
  return count;
}

/* The distinct ways that pupils found. */
guint
countdown_slate_count_found (CountdownSlate *self)
{
  return count_kind (self, COUNTDOWN_METHOD_EXACT) + count_kind (self, COUNTDOWN_METHOD_NEW_WAY);
}

guint
countdown_slate_count_revealed (CountdownSlate *self)
{
  return count_kind (self, COUNTDOWN_METHOD_REVEALED);
}

gboolean
countdown_slate_has_exact (CountdownSlate *self)
{
  for (guint i = 0; i < self->methods->len; i++)
    if (countdown_method_is_exact (self->methods->pdata[i]))
      return TRUE;
  return FALSE;
}

/* Puts @text up in place of the method at @index, or after the rest if that is COUNTDOWN_NO_METHOD.
 * Fails only if it cannot be read. */
gboolean
countdown_slate_write (CountdownSlate *self, guint index, const char *text, GError **error)
{
  CountdownMethod *method = countdown_method_read (&self->board, text, error);

  if (method == NULL)
    return FALSE;

  if (index < self->methods->len)
    g_ptr_array_remove_index (self->methods, index);
  else
    index = self->methods->len;
  g_ptr_array_insert (self->methods, (int) index, method);
  emit_written (self, index);
  return TRUE;
}

void
countdown_slate_remove (CountdownSlate *self, guint index)
{
  g_return_if_fail (index < self->methods->len);

  g_ptr_array_remove_index (self->methods, index);
  emit_changed (self);
}

/* The last hint given, or NULL. */
const char *
countdown_slate_get_hint (CountdownSlate *self)
{
  return self->n_hints > 0 ? self->ways->hints[self->n_hints - 1] : NULL;
}

guint
countdown_slate_count_hints (CountdownSlate *self)
{
  return self->n_hints;
}

gboolean
countdown_slate_can_hint (CountdownSlate *self)
{
  return self->ways != NULL && self->ways->hints[self->n_hints] != NULL;
}

void
countdown_slate_hint (CountdownSlate *self)
{
  if (!countdown_slate_can_hint (self))
    return;

  self->n_hints++;
  emit_changed (self);
  g_signal_emit (self, signals[HINTED], 0);
}

static CountdownMethod *
find_last_revealed (CountdownSlate *self, guint *index)
{
  for (*index = self->methods->len; (*index)-- > 0;)
    if (countdown_slate_get_method (self, *index)->kind == COUNTDOWN_METHOD_REVEALED)
      return self->methods->pdata[*index];
  return NULL;
}

static gboolean
has_form (gconstpointer method, gconstpointer form)
{
  return g_strcmp0 (((const CountdownMethod *) method)->form, form) == 0;
}

/* Returns the easiest way that is not up, or NULL. */
static CountdownMethod *
choose_way (CountdownSlate *self)
{
  for (guint i = 0; self->ways != NULL && i < self->ways->workings->len; i++)
    {
      g_autoptr (CountdownMethod) way = countdown_method_new_revealed (
          &g_array_index (self->ways->workings, CountdownWorking, i));

      if (!g_ptr_array_find_with_equal_func (self->methods, way->form, has_form, NULL))
        return g_steal_pointer (&way);
    }
  return NULL;
}

/* Whether a way has steps still to be shown. */
gboolean
countdown_slate_is_revealing (CountdownSlate *self)
{
  guint index;
  const CountdownMethod *way = find_last_revealed (self, &index);

  return way != NULL && !countdown_method_is_whole (way);
}

gboolean
countdown_slate_can_reveal (CountdownSlate *self)
{
  g_autoptr (CountdownMethod) way = choose_way (self);

  return way != NULL || countdown_slate_is_revealing (self);
}

/* Shows one more step: of the way in hand, or else of a new one. */
void
countdown_slate_reveal (CountdownSlate *self)
{
  guint index = self->methods->len;

  if (!countdown_slate_can_reveal (self))
    return;

  if (countdown_slate_is_revealing (self))
    find_last_revealed (self, &index)->n_shown++;
  else
    g_ptr_array_add (self->methods, choose_way (self));
  emit_written (self, index);
}

/* Hides the last revealed step, or else the last hint. Returns FALSE if there is neither. */
gboolean
countdown_slate_take_back (CountdownSlate *self)
{
  guint index;
  CountdownMethod *way = find_last_revealed (self, &index);

  if (way != NULL && way->n_shown > 1)
    way->n_shown--;
  else if (way != NULL)
    g_ptr_array_remove_index (self->methods, index);
  else if (self->n_hints > 0)
    self->n_hints--;
  else
    return FALSE;

  emit_changed (self);
  return TRUE;
}
