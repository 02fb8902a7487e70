/* SPDX-License-Identifier: MIT */

/* The champion of an Arena game, over its story. */

#include "config.h"

#include "ui/pages/arena/countdown-champion-view.h"

#include "game/arena/countdown-arena-words.h"
#include "ui/widgets/countdown-face.h"
#include "ui/widgets/countdown-style.h"

struct _CountdownChampionView
{
  GtkBox parent_instance;

  CountdownFace *champion;
  GtkLabel *story;
};

G_DEFINE_FINAL_TYPE (CountdownChampionView, countdown_champion_view, GTK_TYPE_BOX)

static void
countdown_champion_view_class_init (CountdownChampionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (COUNTDOWN_TYPE_FACE);
  gtk_widget_class_set_template_from_resource (widget_class, COUNTDOWN_RESOURCE_PATH
                                               "/countdown-champion-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownChampionView, champion);
  gtk_widget_class_bind_template_child (widget_class, CountdownChampionView, story);
}

static void
countdown_champion_view_init (CountdownChampionView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* It is empty until the game is over. */
void
countdown_champion_view_show (CountdownChampionView *self, CountdownArena *arena)
{
  guint champion = countdown_table_find_champion (countdown_arena_get_table (arena));
  const CountdownSeat *seat;
  g_autofree char *story = NULL;

  if (countdown_arena_get_phase (arena) != COUNTDOWN_ARENA_OVER)
    {
      countdown_face_show (self->champion, COUNTDOWN_SEAT_EMPTY, COUNTDOWN_EXPRESSION_CALM);
      return;
    }

  seat = &countdown_arena_get_lobby (arena)->seats[champion];
  story = countdown_describe_arena_summary (arena);
  countdown_set_seat_color (self->champion, seat->color);
  countdown_face_show (self->champion, seat->kind, COUNTDOWN_EXPRESSION_CROWNED);
  gtk_label_set_text (self->story, story);
}
