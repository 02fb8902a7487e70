/* SPDX-License-Identifier: MIT */

/* The "workbench" actions, which keys and buttons run. What they mean is the typist's to say. */

#include "config.h"

#include "ui/widgets/countdown-workbench-view-private.h"

#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-words.h"

/* Whether the player can make a move. */
gboolean
countdown_workbench_view_is_open (CountdownWorkbenchView *self)
{
  return self->workbench != NULL && !countdown_workbench_is_locked (self->workbench) &&
         self->use <= COUNTDOWN_WORKBENCH_RACED;
}

static gboolean
has_text (CountdownWorkbenchView *self)
{
  return countdown_workbench_get_line (self->workbench) != NULL;
}

static void
announce_tiles (CountdownWorkbenchView *self)
{
  g_autofree char *tiles = countdown_describe_tiles (
      countdown_workbench_get_working (self->workbench));

  countdown_announce (self, tiles);
}

static void
on_type (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWorkbenchView *self = COUNTDOWN_WORKBENCH_VIEW (widget);
  g_autoptr (CountdownTypist) typist = g_object_ref (self->typist);

  if (countdown_sum_line_is_editing (self->line))
    countdown_sum_line_insert (self->line, g_variant_get_uint32 (parameter));
  else
    countdown_typist_type (typist, g_variant_get_uint32 (parameter));

  /* A key that wins has the owner move on to another workbench, or to none. */
  if (self->typist == typist && gtk_widget_get_mapped (widget) &&
      !countdown_typist_picks_slots (typist))
    countdown_sum_line_take_focus (self->line);
}

static void
on_pick (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWorkbenchView *self = COUNTDOWN_WORKBENCH_VIEW (widget);

  /* A tile stays enabled, so that it keeps its colour and the focus. */
  if (countdown_workbench_view_is_open (self))
    countdown_typist_pick (self->typist, g_variant_get_uint32 (parameter));
}

static void
on_choose (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWorkbenchView *self = COUNTDOWN_WORKBENCH_VIEW (widget);

  /* So does an operator, while a bot is watched. */
  if (countdown_workbench_view_is_open (self))
    countdown_typist_choose (self->typist,
                             MIN (g_variant_get_uint32 (parameter), COUNTDOWN_DIVIDE));
}

/* Among typed keys a space is only a space, though the focus is on the tile that they selected. */
static void
on_space (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWorkbenchView *self = COUNTDOWN_WORKBENCH_VIEW (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (GTK_IS_BUTTON (focus) && !countdown_rack_slot_has_focus (
                                   self->rack, countdown_workbench_get_selected (self->workbench)))
    g_signal_emit_by_name (focus, "clicked");
  else
    countdown_typist_type (self->typist, ' ');
}

static void
on_play_line (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_workbench_play_line (COUNTDOWN_WORKBENCH_VIEW (widget)->workbench);
}

static void
on_enter (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWorkbenchView *self = COUNTDOWN_WORKBENCH_VIEW (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));

  if (GTK_IS_BUTTON (focus) && !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->rack)))
    g_signal_emit_by_name (focus, "clicked");
  else if (countdown_typist_enter (self->typist, countdown_scheduler_get_time (self->scheduler)))
    g_signal_emit_by_name (self, "activate");
}

static void
on_erase (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWorkbenchView *self = COUNTDOWN_WORKBENCH_VIEW (widget);
  gboolean edits = has_text (self);

  if (countdown_sum_line_is_editing (self->line))
    g_signal_emit_by_name (countdown_sum_line_get_text (self->line), "backspace");
  else
    countdown_typist_erase (self->typist);
  if (!edits)
    announce_tiles (self);
}

static void
on_escape (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWorkbenchView *self = COUNTDOWN_WORKBENCH_VIEW (widget);

  countdown_typist_escape (self->typist);
  if (countdown_typist_picks_slots (self->typist) && countdown_sum_line_has_focus (self->line))
    countdown_workbench_view_take_focus (self);
}

static void
on_paste (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWorkbenchView *self = COUNTDOWN_WORKBENCH_VIEW (widget);

  countdown_sum_line_take_focus (self->line);
  g_signal_emit_by_name (countdown_sum_line_get_text (self->line), "paste-clipboard");
}

static void
on_undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_workbench_undo (COUNTDOWN_WORKBENCH_VIEW (widget)->workbench);
  announce_tiles (COUNTDOWN_WORKBENCH_VIEW (widget));
}

static void
on_redo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_workbench_redo (COUNTDOWN_WORKBENCH_VIEW (widget)->workbench);
  announce_tiles (COUNTDOWN_WORKBENCH_VIEW (widget));
}

static void
on_reset (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_workbench_reset (COUNTDOWN_WORKBENCH_VIEW (widget)->workbench);
  announce_tiles (COUNTDOWN_WORKBENCH_VIEW (widget));
}

static void
on_delete (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWorkbenchView *self = COUNTDOWN_WORKBENCH_VIEW (widget);

  if (has_text (self))
    g_signal_emit_by_name (countdown_sum_line_get_text (self->line), "delete-from-cursor",
                           GTK_DELETE_CHARS, 1);
  else
    on_reset (widget, name, parameter);
}

static void
on_read (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWorkbenchView *self = COUNTDOWN_WORKBENCH_VIEW (widget);
  g_autofree char *tiles = countdown_describe_tiles (
      countdown_workbench_get_working (self->workbench));

  countdown_workbench_view_say (self, tiles);
}

void
countdown_workbench_view_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "workbench.type", "u", on_type);
  gtk_widget_class_install_action (widget_class, "workbench.space", NULL, on_space);
  gtk_widget_class_install_action (widget_class, "workbench.pick", "u", on_pick);
  gtk_widget_class_install_action (widget_class, "workbench.choose", "u", on_choose);
  gtk_widget_class_install_action (widget_class, "workbench.play-line", NULL, on_play_line);
  gtk_widget_class_install_action (widget_class, "workbench.enter", NULL, on_enter);
  gtk_widget_class_install_action (widget_class, "workbench.erase", NULL, on_erase);
  gtk_widget_class_install_action (widget_class, "workbench.delete", NULL, on_delete);
  gtk_widget_class_install_action (widget_class, "workbench.escape", NULL, on_escape);
  gtk_widget_class_install_action (widget_class, "workbench.paste", NULL, on_paste);
  gtk_widget_class_install_action (widget_class, "workbench.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "workbench.redo", NULL, on_redo);
  gtk_widget_class_install_action (widget_class, "workbench.reset", NULL, on_reset);
  gtk_widget_class_install_action (widget_class, "workbench.read", NULL, on_read);
}

void
countdown_workbench_view_update_actions (CountdownWorkbenchView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean shown = self->workbench != NULL && !countdown_workbench_is_locked (self->workbench);
  gboolean open = countdown_workbench_view_is_open (self);
  gboolean started = open && countdown_workbench_can_undo (self->workbench);

  gtk_widget_action_set_enabled (widget, "workbench.read", shown);
  gtk_widget_action_set_enabled (widget, "workbench.type", open);
  gtk_widget_action_set_enabled (widget, "workbench.space",
                                 open && countdown_typist_is_attempting (self->typist));
  gtk_widget_action_set_enabled (widget, "workbench.choose", shown);
  gtk_widget_action_set_enabled (widget, "workbench.enter", open);
  gtk_widget_action_set_enabled (widget, "workbench.paste", open);
  gtk_widget_action_set_enabled (widget, "workbench.play-line", open && has_text (self));
  gtk_widget_action_set_enabled (widget, "workbench.erase", started);
  gtk_widget_action_set_enabled (widget, "workbench.delete", started);
  gtk_widget_action_set_enabled (widget, "workbench.undo", started);
  gtk_widget_action_set_enabled (widget, "workbench.reset", started);
  gtk_widget_action_set_enabled (widget, "workbench.redo",
                                 open && countdown_workbench_can_redo (self->workbench));
  gtk_widget_action_set_enabled (widget, "workbench.escape",
                                 open && countdown_typist_can_escape (self->typist));
}
