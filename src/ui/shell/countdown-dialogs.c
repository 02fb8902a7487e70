/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/shell/countdown-dialogs.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/shell/countdown-lessons.h"
#include "ui/widgets/countdown-board-strip.h"
#include "ui/widgets/countdown-shortcuts.h"
#include "ui/widgets/countdown-words.h"

static void
present (GtkWindow *parent, const char *title, GtkWidget *content, int height)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *dialog = g_object_new (
      ADW_TYPE_WINDOW, "title", title, "transient-for", parent, "modal", TRUE,
      "destroy-with-parent", TRUE, "default-width",
      CLAMP (gtk_widget_get_width (GTK_WIDGET (parent)), 340, 520), "default-height",
      MIN (height, MAX (gtk_widget_get_height (GTK_WIDGET (parent)), 400)), "content", box, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (dialog, keys);
  gtk_widget_set_vexpand (content, TRUE);
  gtk_box_append (GTK_BOX (box), adw_header_bar_new ());
  gtk_box_append (GTK_BOX (box), content);
  gtk_window_present (GTK_WINDOW (dialog));
}

static GtkWidget *
get_content (GtkBuilder *builder)
{
  return GTK_WIDGET (gtk_builder_get_object (builder, "content"));
}

void
countdown_show_preferences (GtkWindow *parent, GSettings *settings)
{
  static const char *const bindings[][3] = {
    { "sound", "sound", "active" },
    { "timed", "timed", "active" },
    { "time-junior", "time_junior", "active" },
    { "clock-seconds", "seconds", "value" },
    { "hold-clock", "hold_clock", "active" },
  };

  g_autoptr (GtkBuilder)
      builder = gtk_builder_new_from_resource (COUNTDOWN_RESOURCE_PATH "/preferences.ui");
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) digit_keys = g_settings_create_action (settings, "digit-keys");

  g_action_map_add_action (G_ACTION_MAP (actions), digit_keys);
  gtk_widget_insert_action_group (get_content (builder), "preferences", G_ACTION_GROUP (actions));
  for (guint i = 0; i < G_N_ELEMENTS (bindings); i++)
    g_settings_bind (settings, bindings[i][0], gtk_builder_get_object (builder, bindings[i][1]),
                     bindings[i][2], G_SETTINGS_BIND_DEFAULT);
  present (parent, _ ("Preferences"), get_content (builder), 700);
}

void
countdown_show_how_to_play (GtkWindow *parent)
{
  g_autoptr (GtkBuilder)
      builder = gtk_builder_new_from_resource (COUNTDOWN_RESOURCE_PATH "/how-to-play.ui");

  countdown_add_lessons (ADW_PREFERENCES_GROUP (gtk_builder_get_object (builder, "techniques")),
                         parent);
  present (parent, _ ("How to Play"), get_content (builder), 720);
}

static GtkWidget *
shortcut_row_new (const CountdownShortcut *shortcut)
{
  GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", _ (shortcut->title), NULL);
  GtkWidget *keys = gtk_shortcut_label_new (shortcut->keys);

  gtk_widget_set_valign (keys, GTK_ALIGN_CENTER);
  adw_action_row_add_suffix (ADW_ACTION_ROW (row), keys);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_RELATION_DESCRIBED_BY, keys,
                                  NULL, -1);
  return row;
}

/* A list rather than GtkShortcutsWindow, which cannot be as narrow as a phone. */
void
countdown_show_shortcuts (GtkWindow *parent)
{
  GtkWidget *page = adw_preferences_page_new ();
  AdwPreferencesGroup *group = NULL;
  guint n_shortcuts;
  const CountdownShortcut *shortcuts = countdown_shortcuts_list (&n_shortcuts);

  for (guint i = 0; i < n_shortcuts; i++)
    {
      const char *heading = countdown_shortcuts_get_heading (shortcuts[i].group);

      if (group == NULL || !g_str_equal (heading, adw_preferences_group_get_title (group)))
        {
          group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", heading, NULL);
          adw_preferences_page_add (ADW_PREFERENCES_PAGE (page), group);
        }
      adw_preferences_group_add (group, shortcut_row_new (&shortcuts[i]));
    }

  present (parent, _ ("Keyboard Shortcuts"), page, 720);
}

void
countdown_show_about (GtkWindow *parent)
{
  adw_show_about_window (parent, "application-name", _ ("Numbers Round"), "application-icon",
                         COUNTDOWN_APP_ID, "version", COUNTDOWN_VERSION, "developer-name",
                         _ ("The Numbers Round contributors"), "comments",
                         _ ("Reach the target with six numbers in thirty seconds"), "license-type",
                         GTK_LICENSE_MIT_X11, "destroy-with-parent", TRUE, NULL);
}

void
countdown_show_error (GtkWindow *parent, const char *heading, const char *body)
{
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
free_link (gpointer link, GClosure *closure)
{
  g_free (link);
}

static void
on_play_pasted (AdwMessageDialog *dialog, const char *response, const char *link)
{
  gtk_widget_activate_action (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (dialog))),
                              "win.open-link", "s", link);
}

/* Shows how pasted text was read, and plays it on a yes. */
void
countdown_confirm_board (GtkWindow *parent, const CountdownSetup *setup)
{
  g_autofree char *reading = countdown_describe_board (&setup->board);
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (parent, _ ("Play This Board?"), reading));
  GtkWidget *strip = g_object_new (COUNTDOWN_TYPE_BOARD_STRIP, NULL);

  countdown_board_strip_show (COUNTDOWN_BOARD_STRIP (strip), &setup->board);
  gtk_widget_add_css_class (GTK_WIDGET (dialog), "pages");
  adw_message_dialog_set_extra_child (dialog, strip);
  adw_message_dialog_add_responses (dialog, "cancel", _ ("_Cancel"), "play", _ ("_Play"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "play", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "play");
  adw_message_dialog_set_close_response (dialog, "cancel");
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  g_signal_connect_data (dialog, "response::play", G_CALLBACK (on_play_pasted),
                         countdown_link_format (setup), free_link, 0);
  gtk_window_present (GTK_WINDOW (dialog));
}

/* Clears the way for whatever is about to be shown in @parent. */
void
countdown_close_dialogs (GtkWindow *parent)
{
  g_autolist (GtkWindow) windows = gtk_window_list_toplevels ();

  /* Closing one may free others. */
  for (GList *item = windows; item != NULL; item = item->next)
    g_object_ref (item->data);

  for (GList *item = windows; item != NULL; item = item->next)
    /* GTK's file and print dialogs have owners that wait for an answer. */
    if (gtk_window_get_transient_for (item->data) == parent)
      gtk_window_close (item->data);
}

/* Asks where to save a file. The caller owns the chooser, and listens for its "response". */
GtkFileChooserNative *
countdown_choose_save_file (gpointer widget, const char *title, const char *name)
{
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
      title, GTK_WINDOW (gtk_widget_get_root (widget)), GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (chooser), name);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
  return chooser;
}

/* Lets go of @chooser, and returns its file unless @response cancelled it. */
GFile *
countdown_take_chosen_file (GtkFileChooserNative **chooser, int response)
{
  g_autoptr (GtkFileChooserNative) taken = g_steal_pointer (chooser);

  return response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (GTK_FILE_CHOOSER (taken))
                                         : NULL;
}
