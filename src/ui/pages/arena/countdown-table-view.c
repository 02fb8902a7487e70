/* SPDX-License-Identifier: MIT */

/* The middle of the table: the clock and the cards, and after a verdict what they could make. */

#include "config.h"

#include "ui/pages/arena/countdown-table-view.h"

#include "core/rules/countdown-working.h"
#include "ui/pages/arena/countdown-arena-words.h"
#include "ui/widgets/countdown-dial.h"
#include "ui/widgets/countdown-rack.h"
#include "ui/widgets/countdown-widget-utils.h"

#define FLIP_MILLISECONDS 320

struct _CountdownTableView
{
  GtkBox parent_instance;

  CountdownDial *dial;
  GtkLabel *loss;
  CountdownRack *rack;
  GtkLabel *solution;

  CountdownWorking cards;
  AdwAnimation *flip;
  gboolean face_up;
  guint n_hands;
};

G_DEFINE_FINAL_TYPE (CountdownTableView, countdown_table_view, GTK_TYPE_BOX)

static void
on_flip (double turned, gpointer user_data)
{
  CountdownTableView *self = user_data;

  countdown_rack_show_turning (self->rack, &self->cards, 0,
                               self->face_up ? turned * self->cards.board.n_tiles : 0);
}

static void
countdown_table_view_dispose (GObject *object)
{
  CountdownTableView *self = COUNTDOWN_TABLE_VIEW (object);

  g_clear_object (&self->flip);

  G_OBJECT_CLASS (countdown_table_view_parent_class)->dispose (object);
}

static void
countdown_table_view_class_init (CountdownTableViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = countdown_table_view_dispose;

  g_type_ensure (COUNTDOWN_TYPE_DIAL);
  g_type_ensure (COUNTDOWN_TYPE_RACK);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-table-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownTableView, dial);
  gtk_widget_class_bind_template_child (widget_class, CountdownTableView, loss);
  gtk_widget_class_bind_template_child (widget_class, CountdownTableView, rack);
  gtk_widget_class_bind_template_child (widget_class, CountdownTableView, solution);
}

static void
countdown_table_view_init (CountdownTableView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->flip = adw_timed_animation_new (GTK_WIDGET (self), 0, 1, FLIP_MILLISECONDS,
                                        adw_callback_animation_target_new (on_flip, self, NULL));
}

/* @arena may be NULL, to let go of the last one. */
void
countdown_table_view_show (CountdownTableView *self, CountdownArena *arena)
{
  gboolean was_face_up = self->face_up;
  g_autofree char *loss = NULL;
  g_autofree char *solution = NULL;
  CountdownArenaPhase phase;

  countdown_dial_set_clock (self->dial, arena != NULL && countdown_arena_get_phase (arena) ==
                                                             COUNTDOWN_ARENA_RACE
                                            ? countdown_arena_get_clock (arena)
                                            : NULL);
  if (arena == NULL)
    {
      self->n_hands = 0;
      return;
    }

  phase = countdown_arena_get_phase (arena);
  self->face_up = countdown_arena_shows_cards (arena);
  if (phase == COUNTDOWN_ARENA_VERDICT && self->face_up)
    {
      loss = countdown_describe_arena_loss (arena);
      solution = countdown_describe_arena_solution (arena);
    }
  countdown_label_set_or_hide (self->loss, loss);
  countdown_label_set_or_hide (self->solution, solution);
  gtk_widget_set_visible (GTK_WIDGET (self->dial), phase <= COUNTDOWN_ARENA_RACE);
  gtk_widget_set_opacity (GTK_WIDGET (self->dial), phase == COUNTDOWN_ARENA_RACE);

  countdown_working_init (&self->cards, &countdown_arena_get_table (arena)->hand);
  on_flip (1, self);
  if (self->face_up && !was_face_up)
    {
      adw_animation_reset (self->flip);
      adw_animation_play (self->flip);
      countdown_play_sound (self, "card");
    }
  if (self->n_hands != countdown_arena_get_table (arena)->n_hands)
    countdown_rack_deal (self->rack);
  self->n_hands = countdown_arena_get_table (arena)->n_hands;
}
