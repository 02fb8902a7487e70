/* SPDX-License-Identifier: MIT */

/* One player's place at the table: name, lives, claim, and the buttons of the moment. */

#include "config.h"

#include "ui/pages/arena/countdown-station.h"

#include <glib/gi18n.h>

#include "game/arena/countdown-lobby.h"
#include "game/arena/countdown-table.h"
#include "ui/pages/arena/countdown-arena-words.h"
#include "ui/pages/arena/countdown-hearts.h"
#include "ui/widgets/countdown-key.h"
#include "ui/widgets/countdown-style.h"
#include "ui/widgets/countdown-widget-utils.h"

struct _CountdownStation
{
  GtkBox parent_instance;

  GtkLabel *name;
  CountdownHearts *hearts;
  GtkLabel *status;
  GtkWidget *buzzers;
  GtkWidget *has_24;
  GtkLabel *has_24_label;
  GtkWidget *impossible;
  GtkLabel *impossible_label;
  GtkWidget *accuse;
  GtkLabel *accuse_label;

  CountdownArena *arena;
  guint seat;
};

G_DEFINE_FINAL_TYPE (CountdownStation, countdown_station, GTK_TYPE_BOX)

static void
on_has_24 (CountdownStation *self)
{
  if (self->arena != NULL)
    countdown_arena_buzz (self->arena, self->seat, COUNTDOWN_CLAIM_24, 0);
}

static void
on_impossible (CountdownStation *self)
{
  if (self->arena != NULL)
    countdown_arena_buzz (self->arena, self->seat, COUNTDOWN_CLAIM_IMPOSSIBLE, 0);
}

static void
on_accuse (CountdownStation *self)
{
  if (self->arena != NULL)
    countdown_arena_accuse (self->arena, self->seat);
}

/* A buzzer sounds as it goes down, not as it comes up. */
static void
on_pressed (GtkGesture *gesture, int n_press, double x, double y, GtkWidget *button)
{
  g_signal_emit_by_name (button, "clicked");
}

static void
buzz_on_press (GtkWidget *button)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect (click, "pressed", G_CALLBACK (on_pressed), button);
  gtk_widget_add_controller (button, click);
}

static void
countdown_station_dispose (GObject *object)
{
  CountdownStation *self = COUNTDOWN_STATION (object);

  g_clear_object (&self->arena);

  G_OBJECT_CLASS (countdown_station_parent_class)->dispose (object);
}

static void
countdown_station_class_init (CountdownStationClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = countdown_station_dispose;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  g_type_ensure (COUNTDOWN_TYPE_HEARTS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-station.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownStation, name);
  gtk_widget_class_bind_template_child (widget_class, CountdownStation, hearts);
  gtk_widget_class_bind_template_child (widget_class, CountdownStation, status);
  gtk_widget_class_bind_template_child (widget_class, CountdownStation, buzzers);
  gtk_widget_class_bind_template_child (widget_class, CountdownStation, has_24);
  gtk_widget_class_bind_template_child (widget_class, CountdownStation, has_24_label);
  gtk_widget_class_bind_template_child (widget_class, CountdownStation, impossible);
  gtk_widget_class_bind_template_child (widget_class, CountdownStation, impossible_label);
  gtk_widget_class_bind_template_child (widget_class, CountdownStation, accuse);
  gtk_widget_class_bind_template_child (widget_class, CountdownStation, accuse_label);
  gtk_widget_class_bind_template_callback (widget_class, on_has_24);
  gtk_widget_class_bind_template_callback (widget_class, on_impossible);
  gtk_widget_class_bind_template_callback (widget_class, on_accuse);
}

static void
countdown_station_init (CountdownStation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  buzz_on_press (self->has_24);
  buzz_on_press (self->impossible);
}

static void
label_buzzers (CountdownStation *self, const char *name)
{
  const CountdownSeat *seat = &countdown_arena_get_lobby (self->arena)->seats[self->seat];
  g_autofree char *key_24 = countdown_key_get_label (self, seat->keycodes[COUNTDOWN_CLAIM_24]);
  g_autofree char *key_none = countdown_key_get_label (self,
                                                       seat->keycodes[COUNTDOWN_CLAIM_IMPOSSIBLE]);
  /* Translators: a player, then the key to press. */
  g_autofree char *name_24 = g_strdup_printf (_ ("%s: I have 24 (%s)"), name, key_24);
  g_autofree char *name_none = g_strdup_printf (_ ("%s: no solution (%s)"), name, key_none);
  g_autofree char *name_accuse = g_strdup_printf (_ ("Accuse %s"), name);

  countdown_label_printf (self->has_24_label, "24\n%s", key_24);
  /* Translators: “no solution”, in very little room. */
  countdown_label_printf (self->impossible_label, "%s\n%s", C_ ("buzzer", "None"), key_none);
  /* Translators: %u is the key to press. */
  countdown_label_printf (self->accuse_label, _ ("Accuse (%u)"), self->seat + 1);
  countdown_set_accessible_name (self->has_24, name_24);
  countdown_set_accessible_name (self->impossible, name_none);
  countdown_set_accessible_name (self->accuse, name_accuse);
}

/* @arena may be NULL. */
void
countdown_station_set_seat (CountdownStation *self, CountdownArena *arena, guint seat)
{
  g_autofree char *name = NULL;

  g_set_object (&self->arena, arena);
  self->seat = seat;
  if (arena == NULL)
    return;

  name = countdown_lobby_get_name (countdown_arena_get_lobby (arena), seat);
  gtk_label_set_text (self->name, name);
  countdown_set_accessible_name (self, name);
  label_buzzers (self, name);
  countdown_set_seat_color (self, countdown_arena_get_lobby (arena)->seats[seat].color);
  gtk_widget_set_visible (GTK_WIDGET (self), countdown_arena_get_lobby (arena)->seats[seat].kind !=
                                                 COUNTDOWN_SEAT_EMPTY);
}

void
countdown_station_update (CountdownStation *self)
{
  const CountdownTable *table = countdown_arena_get_table (self->arena);
  const CountdownPlayer *player = &table->players[self->seat];
  CountdownArenaPhase phase = countdown_arena_get_phase (self->arena);
  gboolean racing = phase <= COUNTDOWN_ARENA_RACE;
  gboolean accuses = self->seat == table->accuser;
  gboolean can_buzz = racing && countdown_player_is_thinking (player) &&
                      countdown_arena_get_lobby (self->arena)->seats[self->seat].kind ==
                          COUNTDOWN_SEAT_HUMAN;
  gboolean suspect = phase == COUNTDOWN_ARENA_ACCUSATION &&
                     countdown_arena_awaits_human (self->arena) &&
                     countdown_table_can_accuse (table, self->seat);
  g_autofree char *claim = countdown_describe_claim (player);

  if (accuses)
    gtk_label_set_text (self->status, _ ("Accuser"));
  else
    gtk_label_set_text (self->status,
                        !racing && countdown_player_is_thinking (player) ? _ ("no buzz") : claim);
  countdown_hearts_set_lives (self->hearts, player->lives);
  gtk_widget_set_visible (GTK_WIDGET (self->status), !can_buzz && phase != COUNTDOWN_ARENA_OVER);
  gtk_widget_set_visible (self->buzzers, can_buzz);
  gtk_widget_set_visible (self->accuse, suspect);
  countdown_set_css_class (self, "out", player->lives == 0);
  countdown_set_css_class (self, "lit",
                           phase == COUNTDOWN_ARENA_OVER         ? player->lives > 0
                           : phase <= COUNTDOWN_ARENA_ACCUSATION ? player->place > 0 && !accuses
                                                                 : self->seat == table->accused);
}

gboolean
countdown_station_take_focus (CountdownStation *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (self)) && gtk_widget_get_visible (self->accuse) &&
         gtk_widget_grab_focus (self->accuse);
}
