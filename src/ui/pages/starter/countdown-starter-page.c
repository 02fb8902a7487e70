/* SPDX-License-Identifier: MIT */

/* A starter, on the teacher's screen. Its subject is a CountdownStarter. */

#include "config.h"

#include "ui/pages/starter/countdown-starter-page.h"

#include <glib/gi18n.h>

#include "room/class/countdown-class-party.h"
#include "ui/pages/starter/countdown-answer-list.h"
#include "ui/pages/starter/countdown-starter-page-private.h"
#include "ui/pages/starter/countdown-starter-recap.h"
#include "ui/pages/starter/countdown-starter-words.h"
#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-shortcuts.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "ui/widgets/countdown-words.h"

G_DEFINE_FINAL_TYPE (CountdownStarterPage, countdown_starter_page, COUNTDOWN_TYPE_PAGE)

void
countdown_starter_page_announce_board (CountdownStarterPage *self)
{
  g_autofree char *board = countdown_describe_board (countdown_slate_get_board (get_slate (self)));

  countdown_announce (self, board);
}

void
countdown_starter_page_announce_time (CountdownStarterPage *self)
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

/* The room between the board and the line goes to the answers, to the wall, or else to the board.
 */
void
countdown_starter_page_share_room (CountdownStarterPage *self)
{
  CountdownSlate *slate = get_slate (self);
  g_autofree char *count = countdown_describe_answers (self->starter);
  gboolean collected = countdown_slate_is_collected (slate);
  gboolean has_methods = countdown_slate_count_methods (slate) > 0;
  gboolean has_answers = collected &&
                         countdown_pile_count_groups (countdown_slate_get_pile (slate)) > 0;
  gboolean choosing = has_answers && (self->wants_answers || !has_methods);
  gboolean is_bare = !has_methods && !choosing;

  if (choosing)
    countdown_answer_list_fill (self->answers, slate);
  else if (gtk_widget_get_focus_child (self->answers) != NULL)
    countdown_method_line_take_focus (self->line);

  gtk_widget_set_visible (self->chooser, choosing);
  gtk_widget_set_visible (self->scroller, has_methods && !choosing);
  gtk_widget_set_vexpand (GTK_WIDGET (self->board), is_bare);
  countdown_set_css_class (self->lesson, "bare", is_bare);
  countdown_label_set_or_hide (self->count, collected && has_methods && !choosing ? NULL : count);
  gtk_widget_set_visible (self->choose, has_answers && has_methods);
  gtk_button_set_label (GTK_BUTTON (self->choose),
                        choosing ? _ ("Back") : C_ ("from pupils", "Answers"));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "starter.choose",
                                 has_answers && !countdown_starter_has_ended (self->starter));
}

static void
update_slate (CountdownStarterPage *self)
{
  CountdownSlate *slate = get_slate (self);
  g_autofree char *hint = countdown_describe_hint (slate);

  countdown_method_wall_show (self->wall, slate);
  countdown_starter_page_share_room (self);
  countdown_label_set_or_hide (self->hint, hint);
  countdown_method_line_show (self->line, slate);
  update_buttons (self);
}

static void
on_written (CountdownStarterPage *self, guint index)
{
  g_autofree char *news = countdown_describe_method_news (
      countdown_slate_get_method (get_slate (self), index), index);

  self->wants_answers = FALSE;
  countdown_starter_page_share_room (self);
  countdown_method_wall_scroll_to (self->wall, index);
  countdown_announce (self, news);
}

static void
on_hinted (CountdownStarterPage *self)
{
  countdown_announce (self, gtk_label_get_text (self->hint));
}

static void
on_collected (CountdownStarterPage *self)
{
  g_autofree char *outcome = countdown_describe_answers (self->starter);

  if (outcome != NULL)
    countdown_announce (self, outcome);
}

static void
take_focus (CountdownStarterPage *self)
{
  if (countdown_starter_has_ended (self->starter))
    gtk_widget_grab_focus (self->done);
  else
    countdown_method_line_take_focus (self->line);
}

static void
show_turn (CountdownStarterPage *self)
{
  g_autofree char *title = countdown_describe_starter (self->starter);

  self->index = countdown_starter_get_index (self->starter);
  self->wants_answers = FALSE;
  countdown_page_set_title (self, title);
  g_signal_group_set_target (self->slate_signals, get_slate (self));
  update_slate (self);

  if (countdown_starter_has_ended (self->starter))
    {
      countdown_starter_recap_fill (self->recap, self->starter);
      countdown_stack_show (self->stack, self->ending);
      take_focus (self);
      countdown_announce (self, _ ("That was the last board"));
      return;
    }

  countdown_stack_show (self->stack, self->lesson);
  countdown_method_wall_scroll_to (self->wall, 0);
  take_focus (self);
  countdown_starter_page_announce_board (self);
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

  countdown_starter_page_share_room (self);
  update_buttons (self);
  if (self->timing != before)
    countdown_starter_page_announce_time (self);
  if (self->timing != before && self->timing == COUNTDOWN_TIMING_OVER)
    countdown_play_sound (self, "time-up");
}

static CountdownClassParty *
get_party (CountdownStarterPage *self)
{
  return countdown_page_get_party (self, COUNTDOWN_TYPE_CLASS_PARTY);
}

/* The invitation hides the board, so the clock waits. */
static void
countdown_starter_page_invite (CountdownPage *page)
{
  CountdownStarterPage *self = COUNTDOWN_STARTER_PAGE (page);
  g_autoptr (CountdownClassParty) party = NULL;

  if (!g_set_object (&party, get_party (self)))
    {
      party = countdown_class_party_new ();
      countdown_class_party_begin (party, self->starter);
    }
  countdown_starter_pause (self->starter);
  countdown_page_invite (self, party);
}

static void
countdown_starter_page_enter (CountdownPage *page)
{
  take_focus (COUNTDOWN_STARTER_PAGE (page));
}

static void
countdown_starter_page_show (CountdownPage *page, GObject *subject)
{
  CountdownStarterPage *self = COUNTDOWN_STARTER_PAGE (page);

  g_signal_group_set_target (self->starter_signals, subject);
  g_set_object (&self->starter, COUNTDOWN_STARTER (subject));
  self->index = G_MAXUINT;
  on_changed (self);
  if (get_party (self) != NULL)
    countdown_class_party_begin (get_party (self), self->starter);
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
  if (get_party (self) != NULL)
    countdown_room_end (countdown_page_get_room (self));
}

static const char *
countdown_starter_page_describe_loss (CountdownPage *page)
{
  CountdownStarterPage *self = COUNTDOWN_STARTER_PAGE (page);

  if (countdown_starter_get_n_pupils (self->starter) > 0 &&
      !countdown_starter_has_ended (self->starter))
    return _ (
        "The pupils’ answers will be lost, and their phones will have to join again. The set is kept.");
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
  if (self->wants_answers && gtk_widget_get_visible (self->choose))
    return gtk_widget_activate_action (GTK_WIDGET (self), "starter.choose", NULL);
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
countdown_starter_page_class_init (CountdownStarterPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CountdownPageClass *page_class = COUNTDOWN_PAGE_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = countdown_starter_page_dispose;
  page_class->show = countdown_starter_page_show;
  page_class->enter = countdown_starter_page_enter;
  page_class->invite = countdown_starter_page_invite;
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
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, count);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, answers);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, choose);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, hint);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, line);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, pause);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, forward);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, cue);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, ending);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, recap);
  gtk_widget_class_bind_template_child (widget_class, CountdownStarterPage, done);
  countdown_starter_page_install_actions (widget_class);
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
  g_signal_group_connect_data (self->slate_signals, "collecting", G_CALLBACK (on_collected), self,
                               NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}
