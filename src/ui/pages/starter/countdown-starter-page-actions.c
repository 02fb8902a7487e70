/* SPDX-License-Identifier: MIT */

/* What the teacher's buttons, keys and remote do. */

#include "config.h"

#include "ui/pages/starter/countdown-starter-page-private.h"

static void
on_forward (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_starter_go_forward (COUNTDOWN_STARTER_PAGE (widget)->starter);
}

static void
on_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_starter_go_back (COUNTDOWN_STARTER_PAGE (widget)->starter);
}

static void
on_next_board (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_starter_turn (COUNTDOWN_STARTER_PAGE (widget)->starter, 1);
}

static void
on_previous_board (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_starter_turn (COUNTDOWN_STARTER_PAGE (widget)->starter, -1);
}

static void
on_pause (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_starter_toggle_clock (COUNTDOWN_STARTER_PAGE (widget)->starter);
}

static void
on_add_time (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownStarterPage *self = COUNTDOWN_STARTER_PAGE (widget);
  CountdownTiming timing = self->timing;

  countdown_starter_add_time (self->starter);
  if (self->timing == timing)
    countdown_starter_page_announce_time (self);
}

static void
on_hint (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_slate_hint (get_slate (COUNTDOWN_STARTER_PAGE (widget)));
}

static void
on_reveal (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_slate_reveal (get_slate (COUNTDOWN_STARTER_PAGE (widget)));
}

static void
on_read (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_starter_page_announce_board (COUNTDOWN_STARTER_PAGE (widget));
}

static void
on_correct (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_method_line_correct (COUNTDOWN_STARTER_PAGE (widget)->line,
                                 g_variant_get_uint32 (parameter));
}

static void
on_remove (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownStarterPage *self = COUNTDOWN_STARTER_PAGE (widget);

  countdown_method_line_take_focus (self->line);
  countdown_slate_remove (get_slate (self), g_variant_get_uint32 (parameter));
}

static void
on_choose (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownStarterPage *self = COUNTDOWN_STARTER_PAGE (widget);

  self->wants_answers = !self->wants_answers;
  countdown_starter_page_share_room (self);
  if (gtk_widget_get_visible (self->chooser))
    gtk_widget_grab_focus (gtk_widget_get_first_child (self->answers));
}

static void
on_put_up (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownSlate *slate = get_slate (COUNTDOWN_STARTER_PAGE (widget));

  countdown_slate_put_up (slate, countdown_pile_get_group (countdown_slate_get_pile (slate),
                                                           g_variant_get_uint32 (parameter)));
}

void
countdown_starter_page_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "starter.forward", NULL, on_forward);
  gtk_widget_class_install_action (widget_class, "starter.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "starter.next-board", NULL, on_next_board);
  gtk_widget_class_install_action (widget_class, "starter.previous-board", NULL, on_previous_board);
  gtk_widget_class_install_action (widget_class, "starter.pause", NULL, on_pause);
  gtk_widget_class_install_action (widget_class, "starter.add-time", NULL, on_add_time);
  gtk_widget_class_install_action (widget_class, "starter.hint", NULL, on_hint);
  gtk_widget_class_install_action (widget_class, "starter.reveal", NULL, on_reveal);
  gtk_widget_class_install_action (widget_class, "starter.read", NULL, on_read);
  gtk_widget_class_install_action (widget_class, "starter.choose", NULL, on_choose);
  gtk_widget_class_install_action (widget_class, "starter.put-up", "u", on_put_up);
  gtk_widget_class_install_action (widget_class, "starter.correct", "u", on_correct);
  gtk_widget_class_install_action (widget_class, "starter.remove", "u", on_remove);
}
