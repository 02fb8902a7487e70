/* SPDX-License-Identifier: MIT */

/* The tiles under a player's hands: the selection, the steps made and undone, and the closest value
 * so far. Every mode plays on one of these.
 */

#include "config.h"

#include "game/countdown-workbench.h"

#include <glib/gi18n.h>

#include "core/countdown-sum.h"

struct _CountdownWorkbench
{
  GObject parent_instance;
  CountdownWorking line;    /* All the steps, also those that redo would bring back. */
  CountdownWorking working; /* The steps that stand. */
  CountdownWorking best;
  gboolean has_best;
  guint selected;
  CountdownOperator op;
  gboolean locked;
};

enum
{
  CHANGED,
  PICKED,
  STEPPED,
  REFUSED,
  SOLVED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CountdownWorkbench, countdown_workbench, G_TYPE_OBJECT)

static void
countdown_workbench_class_init (CountdownWorkbenchClass *klass)
{
  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[PICKED] = g_signal_new ("picked", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);

  /* Carries the number of new steps. */
  signals[STEPPED] = g_signal_new ("stepped", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  /* Carries the reason. */
  signals[REFUSED] = g_signal_new ("refused", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SOLVED] = g_signal_new ("solved", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
countdown_workbench_init (CountdownWorkbench *self)
{
  self->selected = COUNTDOWN_NO_SLOT;
  self->op = COUNTDOWN_NO_OPERATOR;
}

CountdownWorkbench *
countdown_workbench_new (const CountdownBoard *board)
{
  CountdownWorkbench *self = g_object_new (COUNTDOWN_TYPE_WORKBENCH, NULL);

  countdown_working_init (&self->working, board);
  self->line = self->working;
  return self;
}

static void
select_slot (CountdownWorkbench *self, guint slot)
{
  self->selected = slot;
  self->op = COUNTDOWN_NO_OPERATOR;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
refuse (CountdownWorkbench *self, const char *reason)
{
  g_signal_emit (self, signals[REFUSED], 0, reason);
}

static void
consider (CountdownWorkbench *self, const CountdownWorking *working)
{
  if (countdown_working_counts (working) &&
      (!self->has_best ||
       countdown_working_get_distance (working) < countdown_working_get_distance (&self->best)))
    {
      self->best = *working;
      self->has_best = TRUE;
    }
}

static void
announce_if_solved (CountdownWorkbench *self)
{
  if (self->has_best && countdown_working_get_distance (&self->best) == 0)
    g_signal_emit (self, signals[SOLVED], 0);
}

/* Starts from the steps of @position, which can be undone. */
void
countdown_workbench_set_position (CountdownWorkbench *self, const CountdownWorking *position)
{
  self->working = self->line = *position;
  if (position->n_steps > 0)
    consider (self, position);
  select_slot (self, COUNTDOWN_NO_SLOT);
}

/* Moves on to @next, which continues the steps that stand. */
static void
advance (CountdownWorkbench *self, const CountdownWorking *next)
{
  /* A handler of "solved" may let go of the workbench. */
  G_GNUC_UNUSED g_autoptr (CountdownWorkbench) held = g_object_ref (self);
  guint n_new_steps = next->n_steps - self->working.n_steps;

  for (guint n_steps = self->working.n_steps + 1; n_steps < next->n_steps; n_steps++)
    {
      CountdownWorking on_the_way = countdown_working_rewind (next, n_steps);

      consider (self, &on_the_way);
    }
  consider (self, next);

  self->working = *next;
  if (n_new_steps > 0)
    self->line = *next;

  select_slot (self, next->answer);
  if (n_new_steps > 0)
    g_signal_emit (self, signals[STEPPED], 0, n_new_steps);
  else
    g_signal_emit (self, signals[PICKED], 0);
  announce_if_solved (self);
}

void
countdown_workbench_pick (CountdownWorkbench *self, guint slot)
{
  g_autoptr (GError) error = NULL;
  CountdownWorking next = self->working;

  if (self->locked || slot >= next.board.n_tiles)
    return;

  next.answer = slot;
  if (countdown_slot_is_empty (&next.slots[slot]))
    refuse (self, _ ("That tile is already used"));
  else if (slot == self->selected && self->op != COUNTDOWN_NO_OPERATOR)
    refuse (self, _ ("A tile can be used only once"));
  else if (slot == self->selected)
    select_slot (self, COUNTDOWN_NO_SLOT);
  else if (self->op == COUNTDOWN_NO_OPERATOR ||
           countdown_working_apply_oriented (&next, self->selected, self->op, slot, &error))
    advance (self, &next);
  else
    refuse (self, error->message);
}

/* Plays all the steps of a typed sum, or none. */
gboolean
countdown_workbench_play_sum (CountdownWorkbench *self, const char *text)
{
  g_autoptr (GError) error = NULL;
  CountdownWorking next = self->working;

  if (self->locked)
    return FALSE;
  if (!countdown_sum_play (&next, text, &error))
    {
      refuse (self, error->message);
      return FALSE;
    }

  advance (self, &next);
  return TRUE;
}

/* With nothing selected, an operator carries on from the last result. */
void
countdown_workbench_choose (CountdownWorkbench *self, CountdownOperator op)
{
  const CountdownWorking *working = &self->working;

  if (self->locked)
    return;

  if (self->selected == COUNTDOWN_NO_SLOT && working->n_steps == 0)
    {
      refuse (self, _ ("Pick a tile first"));
      return;
    }

  if (self->selected == COUNTDOWN_NO_SLOT)
    self->selected = working->steps[working->n_steps - 1].second_slot;
  self->op = op;
  g_signal_emit (self, signals[CHANGED], 0);
}

/* Returns whether there was a selection to clear. */
gboolean
countdown_workbench_clear_selection (CountdownWorkbench *self)
{
  if (self->locked || self->selected == COUNTDOWN_NO_SLOT)
    return FALSE;

  select_slot (self, COUNTDOWN_NO_SLOT);
  return TRUE;
}

static void
go_to_step (CountdownWorkbench *self, guint n_steps)
{
  if (self->locked)
    return;

  self->working = countdown_working_rewind (&self->line, n_steps);
  select_slot (self, COUNTDOWN_NO_SLOT);
}

void
countdown_workbench_undo (CountdownWorkbench *self)
{
  go_to_step (self, MAX (self->working.n_steps, 1) - 1);
}

void
countdown_workbench_redo (CountdownWorkbench *self)
{
  if (countdown_workbench_can_redo (self))
    go_to_step (self, self->working.n_steps + 1);
}

void
countdown_workbench_reset (CountdownWorkbench *self)
{
  go_to_step (self, 0);
}

gboolean
countdown_workbench_can_redo (CountdownWorkbench *self)
{
  return self->line.n_steps > self->working.n_steps;
}

/* A locked workbench ignores every move. */
void
countdown_workbench_set_locked (CountdownWorkbench *self, gboolean locked)
{
  if (self->locked == locked)
    return;

  self->locked = locked;
  g_signal_emit (self, signals[CHANGED], 0);
}

gboolean
countdown_workbench_is_locked (CountdownWorkbench *self)
{
  return self->locked;
}

const CountdownWorking *
countdown_workbench_get_working (CountdownWorkbench *self)
{
  return &self->working;
}

/* The closest value that was made or picked, or NULL. It survives undo and reset. */
const CountdownWorking *
countdown_workbench_get_best (CountdownWorkbench *self)
{
  return self->has_best ? &self->best : NULL;
}

guint
countdown_workbench_get_selected (CountdownWorkbench *self)
{
  return self->selected;
}

CountdownOperator
countdown_workbench_get_operator (CountdownWorkbench *self)
{
  return self->op;
}
