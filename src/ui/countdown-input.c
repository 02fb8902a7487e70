/* SPDX-License-Identifier: MIT */

/* Hands a window's clicks and keys to its front page, ahead of the widget that has the focus. */

#include "config.h"

#include "ui/countdown-input.h"

#include <glib/gi18n.h>

#include "ui/countdown-key.h"
#include "ui/countdown-page.h"
#include "ui/countdown-widget-utils.h"

typedef struct
{
  GtkWindow *window;
  GtkStack *pages;
  GHashTable *held; /* The keycodes that are down: GTK does not mark a repeat. */
} Input;

static CountdownPage *
get_page (Input *input)
{
  return COUNTDOWN_PAGE (gtk_stack_get_visible_child (input->pages));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (CountdownPage) page = user_data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!gtk_widget_get_mapped (GTK_WIDGET (page)))
    return;

  if (text != NULL)
    COUNTDOWN_PAGE_CALL (page, paste, text);
  else
    countdown_toast (page, _ ("There is no text to paste"));
}

static gboolean
route_key (Input *input, const CountdownKey *key)
{
  CountdownPage *page = get_page (input);
  GtkWidget *focus = gtk_window_get_focus (input->window);
  gboolean in_page = focus == NULL || gtk_widget_is_ancestor (focus, GTK_WIDGET (page));

  if (focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER) != NULL)
    return FALSE;

  /* A held key must not run on through one screen after another. */
  if (key->repeats && (key->keyval == GDK_KEY_Return || key->keyval == GDK_KEY_Escape))
    return TRUE;

  if (key->keyval == GDK_KEY_Escape)
    {
      if (!COUNTDOWN_PAGE_ASK (page, escape))
        gtk_widget_activate_action (GTK_WIDGET (page), "win.back", NULL);
      return TRUE;
    }

  if (GTK_IS_TEXT (focus) || (!in_page && key->keyval == GDK_KEY_Return))
    return FALSE;

  if (key->control && key->keyval == GDK_KEY_v && COUNTDOWN_PAGE_GET_CLASS (page)->paste != NULL)
    {
      gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (page)), NULL, on_pasted,
                                     g_object_ref (page));
      return TRUE;
    }

  return COUNTDOWN_PAGE_ASK (page, handle_key, key);
}

static gboolean
on_key_pressed (GtkEventController *controller,
                guint keyval,
                guint keycode,
                GdkModifierType state,
                Input *input)
{
  GdkEvent *event = gtk_event_controller_get_current_event (controller);
  CountdownKey key = countdown_key_new (keyval, state);

  key.keycode = keycode;
  key.time = gdk_event_get_time (event);
  key.repeats = !g_hash_table_add (input->held, GUINT_TO_POINTER (keycode));

  /* Shift is only the first half of a digit on some layouts. GTK 4.8 does not mark it on X11. */
  if (gdk_key_event_is_modifier (event) || (keyval >= GDK_KEY_Shift_L && keyval <= GDK_KEY_Hyper_R))
    return FALSE;

  /* The page hears no more of a key that it intercepts, but Ctrl+Q must still quit. */
  if (!key.repeats && COUNTDOWN_PAGE_ASK (get_page (input), intercept_input))
    return !key.control;

  return route_key (input, &key);
}

static gboolean
on_event (GtkEventControllerLegacy *controller, GdkEvent *event, Input *input)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_KEY_RELEASE)
    g_hash_table_remove (input->held, GUINT_TO_POINTER (gdk_key_event_get_keycode (event)));

  return FALSE;
}

static void
on_pressed (GtkGesture *gesture, int n_press, double x, double y, Input *input)
{
  gtk_gesture_set_state (gesture, COUNTDOWN_PAGE_ASK (get_page (input), intercept_input)
                                      ? GTK_EVENT_SEQUENCE_CLAIMED
                                      : GTK_EVENT_SEQUENCE_DENIED);
}

/* Releases go elsewhere while another window is active. */
static void
on_active_changed (GtkWindow *window, GParamSpec *pspec, Input *input)
{
  g_hash_table_remove_all (input->held);
}

static void
input_free (gpointer data)
{
  Input *input = data;

  g_hash_table_unref (input->held);
  g_free (input);
}

static void
capture (gpointer widget, gpointer controller, const char *signal, GCallback callback, Input *input)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, signal, callback, input);
  gtk_widget_add_controller (widget, controller);
}

void
countdown_route_input (GtkWindow *window, GtkStack *pages)
{
  Input *input = g_new (Input, 1);
  GtkGesture *click = gtk_gesture_click_new ();

  *input = (Input){ window, pages, g_hash_table_new (NULL, NULL) };
  g_object_set_data_full (G_OBJECT (window), "countdown-input", input, input_free);
  g_signal_connect (window, "notify::is-active", G_CALLBACK (on_active_changed), input);

  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  capture (pages, click, "pressed", G_CALLBACK (on_pressed), input);
  capture (window, gtk_event_controller_key_new (), "key-pressed", G_CALLBACK (on_key_pressed),
           input);
  capture (window, gtk_event_controller_legacy_new (), "event", G_CALLBACK (on_event), input);
}
