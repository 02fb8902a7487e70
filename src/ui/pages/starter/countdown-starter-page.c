/* SPDX-License-Identifier: MIT */

/* A starter, on the teacher's screen. Its subject is a CountdownStarter. */

#include "config.h"

#include "ui/pages/starter/countdown-starter-page.h"

#include <glib/gi18n.h>

#include "ui/pages/starter/countdown-method-line.h"
#include "ui/pages/starter/countdown-method-wall.h"
#include "ui/pages/starter/countdown-starter-board.h"
#include "ui/pages/starter/countdown-starter-recap.h"
#include "ui/pages/starter/countdown-starter-words.h"
#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-shortcuts.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "ui/widgets/countdown-words.h"

struct _CountdownStarterPage
{
  CountdownPage parent_instance;

  GtkStack *stack;
  GtkWidget *lesson;
  CountdownStarterBoard *board;
  GtkWidget *scroller;
  CountdownMethodWall *wall;
  GtkLabel *hint;
  CountdownMethodLine *line;
  GtkWidget *pause;
  GtkWidget *forward;
  GtkLabel *cue;
  GtkWidget *ending;
  GtkWidget *recap;
  GtkWidget *done;

  CountdownStarter *starter;
  GSignalGroup *starter_signals;
  GSignalGroup *slate_signals;
  guint index; /* This and the next are as last shown. */
  CountdownTiming timing;
};

G_DEFINE_FINAL_TYPE (CountdownStarterPage, countdown_starter_page, COUNTDOWN_TYPE_PAGE)

static CountdownSlate *
get_slate (CountdownStarterPage *self)
{
  return countdown_starter_get_slate (self->starter);
}

static void
announce_board (CountdownStarterPage *self)
{
  g_autofree char *board = countdown_describe_board (countdown_slate_get_board (get_slate (self)));

  countdown_announce (self, board);
}

static void
announce_time (CountdownStarterPage *self)
{
  g_autofree char *left = countdown_describe_time_left (
      countdown_starter_get_clock (self->starter));
  const char *state = countdown_describe_timing (self->starter);

  countdown_announce (self, state != NULL ? state : left);
}

static void
update_actions (CountdownStarterPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean is_on = !countdown_starter_has_ended (self->starter);

  gtk_widget_action_set_enabled (widget, "starter.previous-board", self->index > 0);
  gtk_widget_action_set_enabled (widget, "starter.pause",
                                 self->timing != COUNTDOWN_TIMING_NONE &&
                                     self->timing != COUNTDOWN_TIMING_OVER);
  gtk_widget_action_set_enabled (widget, "starter.hint",
                                 is_on && countdown_slate_can_hint (get_slate (self)));
  gtk_widget_action_set_enabled (widget, "starter.reveal",
                                 is_on && countdown_slate_can_reveal (get_slate (self)));
}

static void
update_buttons (CountdownStarterPage *self)
{
  gboolean running = self->timing == COUNTDOWN_TIMING_RUNNING;
  const char *pause = running ? _ ("Pause") : _ ("Run the Clock");
  const char *cue = countdown_describe_cue (countdown_starter_get_cue (self->starter));

  gtk_widget_set_visible (self->pause, self->timing != COUNTDOWN_TIMING_NONE);
  gtk_button_set_icon_name (GTK_BUTTON (self->pause), running ? "media-playback-pause-symbolic"
                                                              : "media-playback-start-symbolic");
  gtk_widget_set_tooltip_text (self->pause, pause);
  countdown_set_accessible_name (self->pause, pause);
  gtk_label_set_text (self->cue, cue);
  countdown_set_accessible_name (self->forward, cue);
  update_actions (self);
}

static void
update_slate (CountdownStarterPage *self)
{
  CountdownSlate *slate = get_slate (self);
  g_autofree char *hint = countdown_describe_hint (slate);
  gboolean is_bare = countdown_slate_count_methods (slate) == 0;

  countdown_method_wall_show (self->wall, slate);
  gtk_widget_set_visible (self->scroller, !is_bare);
  gtk_widget_set_vexpand (GTK_WIDGET (self->board), is_bare);
  countdown_set_css_class (self->lesson, "bare", is_bare);
  countdown_label_set_or_hide (self->hint, hint);
  countdown_method_line_show (self->line, slate);
  update_buttons (self);
}

static void
on_written (CountdownStarterPage *self, guint index)
{
  g_autofree char *news = countdown_describe_method_news (
      countdown_slate_get_method (get_slate (self), index), index);

  countdown_method_wall_scroll_to (self->wall, index);
  countdown_announce (self, news);
}

static void
on_hinted (CountdownStarterPage *self)
{
  countdown_announce (self, gtk_label_get_text (self->hint));
}

static void
show_turn (CountdownStarterPage *self)
{
  g_autofree char *title = countdown_describe_starter (self->starter);

  self->index = countdown_starter_get_index (self->starter);
  countdown_page_set_title (self, title);
  g_signal_group_set_target (self->slate_signals, get_slate (self));
  update_slate (self);

  if (countdown_starter_has_ended (self->starter))
    {
      countdown_starter_recap_fill (self->recap, self->starter);
      countdown_stack_show (self->stack, self->ending);
      gtk_widget_grab_focus (self->done);
      countdown_announce (self, _ ("That was the last board"));
      return;
    }

  countdown_stack_show (self->stack, self->lesson);
  countdown_method_wall_scroll_to (self->wall, 0);
  countdown_method_line_take_focus (self->line);
  announce_board (self);
}

static void
on_changed (CountdownStarterPage *self)
{
  CountdownTiming before = self->timing;

  self->timing = countdown_starter_get_timing (self->starter);
  countdown_starter_board_show (self->board, self->starter);
  if (self->index != countdown_starter_get_index (self->starter))
    {
      show_turn (self);
      return;
    }

  update_buttons (self);
  if (self->timing != before)
    announce_time (self);
  if (self->timing != before && self->timing == COUNTDOWN_TIMING_OVER)
    countdown_play_sound (self, "time-up");
}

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
    announce_time (self);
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
  announce_board (COUNTDOWN_STARTER_PAGE (widget));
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
countdown_starter_page_show (CountdownPage *page, GObject *subject)
{
  CountdownStarterPage *self = COUNTDOWN_STARTER_PAGE (page);

  g_signal_group_set_target (self->starter_signals, subject);
  g_set_object (&self->starter, COUNTDOWN_STARTER (subject));
  self->index = G_MAXUINT;
  on_changed (self);
}

static void
countdown_starter_page_leave (CountdownPage *page)
{
  CountdownStarterPage *self = COUNTDOWN_STARTER_PAGE (page);

  g_signal_group_set_target (self->starter_signals, NULL);
  g_signal_group_set_target (self->slate_signals, NULL);
  countdown_starter_pause (self->starter);
  countdown_starter_board_clear (self->board);
  countdown_method_line_show (self->line, NULL);
}

static const char *
countdown_starter_page_describe_loss (CountdownPage *page)
{
  CountdownStarterPage *self = COUNTDOWN_STARTER_PAGE (page);

  return countdown_starter_is_under_way (self->starter)
             ? _ ("The methods typed for every board will be lost. The set is kept.")
             : NULL;
}

/* A remote's button for the show sends F5 and Escape by turns, which must not end the lesson. */
static gboolean
escape (CountdownStarterPage *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  if (countdown_method_line_clear (self->line))
    return TRUE;
  if (!gtk_window_is_fullscreen (window))
    return FALSE;

  gtk_window_unfullscreen (window);
  return TRUE;
}

static gboolean
countdown_starter_page_take_key (CountdownPage *page, const CountdownKey *key)
{
  CountdownStarterPage *self = COUNTDOWN_STARTER_PAGE (page);

  if (key->keyval == GDK_KEY_Escape)
    return key->repeats || escape (self);
  if (countdown_starter_has_ended (self->starter) || !g_unichar_isgraph (key->character))
    return FALSE;

  countdown_method_line_type (self->line, key->character);
  return TRUE;
}

static void
countdown_starter_page_dispose (GObject *object)
{
  CountdownStarterPage *self = COUNTDOWN_STARTER_PAGE (object);

  g_clear_object (&self->starter_signals);
  g_clear_object (&self->slate_signals);
  g_clear_object (&self->starter);

  G_OBJECT_CLASS (countdown_starter_page_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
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
  gtk_widget_class_install_action (widget_class, "starter.correct", "u", on_correct);
  gtk_widget_class_install_action (widget_class, "starter.remove", "u", on_remove);
}

static void
countdown_starter_page_class_init (CountdownStarterPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CountdownPageClass *page_class = COUNTDOWN_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = countdown_starter_page_dispose;
  page_class->show = countdown_starter_page_show;
  page_class->leave = countdown_starter_page_leave;
  page_class->describe_loss = countdown_starter_page_describe_loss;
  page_class->take_key = countdown_starter_page_take_key;

  g_type_ensure (COUNTDOWN_TYPE_COLUMNS);
  g_type_ensure (COUNTDOWN_TYPE_METHOD_LINE);
  g_type_ensure (COUNTDOWN_TYPE_METHOD_WALL);
  g_type_ensure (COUNTDOWN_TYPE_STARTER_BOARD);
  gtk_widget_class_set_template_from_resource (widget_class, COUNTDOWN_RESOURCE_PATH
                                               "/countdown-starter-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, stack);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, lesson);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, board);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, scroller);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, wall);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, hint);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, line);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, pause);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, forward);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, cue);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, ending);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, recap);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, done);
  install_actions (widget_class);
}

static void
countdown_starter_page_init (CountdownStarterPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  countdown_page_set_scene (self, COUNTDOWN_SCENE_STAGE);
  countdown_shortcuts_add (self, COUNTDOWN_SHORTCUTS_STARTER);

  self->starter_signals = g_signal_group_new (COUNTDOWN_TYPE_STARTER);
  g_signal_group_connect_swapped (self->starter_signals, "changed", G_CALLBACK (on_changed), self);
  self->slate_signals = g_signal_group_new (COUNTDOWN_TYPE_SLATE);
  g_signal_group_connect_swapped (self->slate_signals, "changed", G_CALLBACK (update_slate), self);
  g_signal_group_connect_swapped (self->slate_signals, "written", G_CALLBACK (on_written), self);
  g_signal_group_connect_swapped (self->slate_signals, "hinted", G_CALLBACK (on_hinted), self);
}
