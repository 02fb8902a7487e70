/* SPDX-License-Identifier: MIT */

/* Switches pages. Each is built when it is first shown, and Back retraces the trail to Home. */

#include "config.h"

#include "ui/shell/countdown-window.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-board.h"
#include "core/text/countdown-link.h"
#include "game/round/countdown-round.h"
#include "game/round/countdown-typist.h"
#include "ui/pages/countdown-page.h"
#include "ui/pages/daily/countdown-daily-page.h"
#include "ui/pages/home/countdown-home-page.h"
#include "ui/pages/lobby/countdown-lobby-page.h"
#include "ui/pages/match-setup/countdown-match-setup-page.h"
#include "ui/pages/practice/countdown-practice-page.h"
#include "ui/pages/round/countdown-round-page.h"
#include "ui/pages/solver/countdown-solver-page.h"
#include "ui/pages/statistics/countdown-statistics-page.h"
#include "ui/pages/worksheets/countdown-worksheet-page.h"
#include "ui/shell/countdown-dialogs.h"
#include "ui/shell/countdown-input.h"
#include "ui/shell/countdown-speaker.h"
#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-shortcuts.h"
#include "ui/widgets/countdown-style.h"
#include "ui/widgets/countdown-widget-utils.h"

struct _CountdownWindow
{
  AdwApplicationWindow parent_instance;
  GtkWidget *back_button;
  AdwToastOverlay *toasts;
  GtkStack *pages;
  CountdownProfile *profile;
  CountdownSpeaker *speaker;
  GPtrArray *trail; /* The open pages, from Home to the front. */
  AdwToast *toast;

  /* The action that waits for the player to agree to lose a game. */
  char *pending_action;
  GVariant *pending_parameter;
  gboolean agreed;
};

enum
{
  PROP_0,
  PROP_PAGE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (CountdownWindow, countdown_window, ADW_TYPE_APPLICATION_WINDOW)

static CountdownPage *
get_front (CountdownWindow *self)
{
  return self->trail != NULL && self->trail->len > 0 ? self->trail->pdata[self->trail->len - 1]
                                                     : NULL;
}

static void
close_pages (CountdownWindow *self, guint n_kept)
{
  while (self->trail->len > n_kept)
    {
      CountdownPage *page = g_ptr_array_steal_index (self->trail, self->trail->len - 1);

      COUNTDOWN_PAGE_CALL (page, leave);
    }
}

static void
update_scene (CountdownWindow *self)
{
  if (get_front (self) != NULL)
    countdown_style_set_scene (GTK_WIDGET (self), countdown_page_get_scene (get_front (self)));
}

static void
show_front (CountdownWindow *self)
{
  CountdownPage *page = get_front (self);

  countdown_stack_show (self->pages, GTK_WIDGET (page));
  update_scene (self);
  gtk_widget_set_visible (self->back_button, self->trail->len > 1);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PAGE]);
  COUNTDOWN_PAGE_CALL (page, enter);
}

/* Brings the page of @type to the front: on top of the trail, or back where it stands in it. */
static gpointer
open_page (CountdownWindow *self, GType type)
{
  GtkWidget *page = gtk_stack_get_child_by_name (self->pages, g_type_name (type));
  guint index;

  if (page == NULL)
    {
      page = GTK_WIDGET (countdown_page_new (type, self->profile));
      gtk_stack_add_named (self->pages, page, g_type_name (type));
      g_signal_connect_object (page, "open", G_CALLBACK (open_page), self, G_CONNECT_SWAPPED);
      g_signal_connect_object (page, "scene-changed", G_CALLBACK (update_scene), self,
                               G_CONNECT_SWAPPED);
    }

  if (g_ptr_array_find (self->trail, page, &index))
    close_pages (self, index + 1);
  else
    g_ptr_array_add (self->trail, page);

  show_front (self);
  return page;
}

static gpointer
open_from_home (CountdownWindow *self, GType type)
{
  close_pages (self, 1);
  return open_page (self, type);
}

static void
on_agreed (CountdownWindow *self)
{
  g_autofree char *action = g_steal_pointer (&self->pending_action);
  g_autoptr (GVariant) parameter = g_steal_pointer (&self->pending_parameter);

  self->agreed = TRUE;
  if (action != NULL)
    gtk_widget_activate_action_variant (GTK_WIDGET (self), action, parameter);
  self->agreed = FALSE;
}

/* Returns whether @action may go ahead. If it would lose a game, asks, and runs it again on a yes.
 */
static gboolean
may_leave (CountdownWindow *self, const char *action, GVariant *parameter)
{
  countdown_close_dialogs (GTK_WINDOW (self));
  if (self->agreed || !COUNTDOWN_PAGE_ASK (get_front (self), has_game))
    return TRUE;

  g_free (self->pending_action);
  g_clear_pointer (&self->pending_parameter, g_variant_unref);
  self->pending_action = g_strdup (action);
  self->pending_parameter = parameter != NULL ? g_variant_ref (parameter) : NULL;
  countdown_confirm (self, _ ("Leave This Game?"), _ ("The game in progress will be lost."),
                     _ ("_Leave"), G_CALLBACK (on_agreed), self);
  return FALSE;
}

/* Takes @round. */
static void
play (CountdownWindow *self, CountdownRound *round)
{
  countdown_round_page_play (open_from_home (self, COUNTDOWN_TYPE_ROUND_PAGE), round, TRUE);
}

static void
on_back (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWindow *self = COUNTDOWN_WINDOW (widget);

  if (self->trail->len > 1 && may_leave (self, name, parameter))
    {
      close_pages (self, self->trail->len - 1);
      show_front (self);
    }
}

static void
on_new_round (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWindow *self = COUNTDOWN_WINDOW (widget);

  if (may_leave (self, name, parameter))
    play (self, countdown_profile_deal (self->profile));
}

static void
on_play_seed (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWindow *self = COUNTDOWN_WINDOW (widget);

  if (may_leave (self, name, parameter))
    play (self, countdown_profile_deal_seeded (self->profile, g_variant_get_uint32 (parameter)));
}

static void
on_open_link (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWindow *self = COUNTDOWN_WINDOW (widget);
  CountdownSetup setup;

  g_autoptr (GError) error = NULL;

  if (!countdown_link_parse (g_variant_get_string (parameter, NULL), &setup, &error) ||
      !countdown_board_check_playable (&setup.board, &error))
    countdown_show_error (GTK_WINDOW (self), _ ("Cannot Play That Board"), error->message);
  else if (may_leave (self, name, parameter))
    play (self, countdown_profile_replay (self->profile, &setup));
}

static void
on_open_section (GtkWidget *widget, const char *name, GVariant *parameter)
{
  const struct
  {
    const char *action;

    GType (*get_type) (void);
  } sections[] = {
    { "win.arena", countdown_lobby_page_get_type },
    { "win.daily", countdown_daily_page_get_type },
    { "win.practice", countdown_practice_page_get_type },
    { "win.match", countdown_match_setup_page_get_type },
    { "win.worksheets", countdown_worksheet_page_get_type },
    { "win.solver", countdown_solver_page_get_type },
    { "win.statistics", countdown_statistics_page_get_type },
  };
  CountdownWindow *self = COUNTDOWN_WINDOW (widget);

  for (guint i = 0; i < G_N_ELEMENTS (sections); i++)
    if (g_str_equal (name, sections[i].action) && may_leave (self, name, parameter))
      open_from_home (self, sections[i].get_type ());
}

/* Takes @toast, and shows it in place of the last. */
static void
show_toast (CountdownWindow *self, AdwToast *toast, const char *message)
{
  g_autofree char *markup = g_markup_escape_text (message, -1);

  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, toast);
  adw_toast_set_title (toast, markup);
  adw_toast_overlay_add_toast (self->toasts, toast);
  countdown_announce (self, message);
}

static void
on_toast (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_toast (COUNTDOWN_WINDOW (widget), g_object_new (ADW_TYPE_TOAST, "timeout", 2, NULL),
              g_variant_get_string (parameter, NULL));
}

static void
on_offer_slots (GtkWidget *widget, const char *name, GVariant *parameter)
{
  show_toast (COUNTDOWN_WINDOW (widget),
              g_object_new (ADW_TYPE_TOAST, "timeout", 6, "button-label", _ ("Use _Slots"),
                            "action-name", "win.use-slots", NULL),
              _ ("Digits now type tile values"));
}

static void
on_use_slots (GtkWidget *widget, const char *name, GVariant *parameter)
{
  g_settings_set_enum (countdown_profile_get_settings (COUNTDOWN_WINDOW (widget)->profile),
                       "digit-keys", COUNTDOWN_DIGIT_KEYS_SLOTS);
}

static void
on_play_sound (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownWindow *self = COUNTDOWN_WINDOW (widget);

  if (g_settings_get_boolean (countdown_profile_get_settings (self->profile), "sound"))
    countdown_speaker_play (self->speaker, g_variant_get_string (parameter, NULL));
}

static void
on_trouble (CountdownWindow *self, const char *message)
{
  countdown_show_error (GTK_WINDOW (self), _ ("Problem with Your History"), message);
}

static void
on_toplevels_changed (CountdownWindow *self, guint position, guint removed, guint added)
{
  if (added > 0 && get_front (self) != NULL)
    COUNTDOWN_PAGE_CALL (get_front (self), suspend);
}

static void
countdown_window_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GTK_WIDGET_CLASS (countdown_window_parent_class)->size_allocate (widget, width, height, baseline);
  countdown_style_fit_window (widget, width, height);
}

static void
countdown_window_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  CountdownWindow *self = COUNTDOWN_WINDOW (object);

  switch (prop_id)
    {
    case PROP_PAGE:
      g_value_set_object (value, get_front (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
countdown_window_dispose (GObject *object)
{
  CountdownWindow *self = COUNTDOWN_WINDOW (object);

  if (self->trail != NULL)
    close_pages (self, 0);
  g_clear_pointer (&self->trail, g_ptr_array_unref);
  g_clear_weak_pointer (&self->toast);

  G_OBJECT_CLASS (countdown_window_parent_class)->dispose (object);
}

static void
countdown_window_finalize (GObject *object)
{
  CountdownWindow *self = COUNTDOWN_WINDOW (object);

  g_object_unref (self->profile);
  g_object_unref (self->speaker);
  g_free (self->pending_action);
  g_clear_pointer (&self->pending_parameter, g_variant_unref);

  G_OBJECT_CLASS (countdown_window_parent_class)->finalize (object);
}

static void
countdown_window_class_init (CountdownWindowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = countdown_window_dispose;
  object_class->finalize = countdown_window_finalize;
  object_class->get_property = countdown_window_get_property;
  widget_class->size_allocate = countdown_window_size_allocate;

  properties[PROP_PAGE] = g_param_spec_object ("page", NULL, NULL, COUNTDOWN_TYPE_PAGE,
                                               G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-window.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, CountdownWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, CountdownWindow, pages);

  gtk_widget_class_install_action (widget_class, "win.back", NULL, on_back);
  gtk_widget_class_install_action (widget_class, "win.new-round", NULL, on_new_round);
  gtk_widget_class_install_action (widget_class, "win.play-seed", "u", on_play_seed);
  gtk_widget_class_install_action (widget_class, "win.open-link", "s", on_open_link);
  gtk_widget_class_install_action (widget_class, "win.arena", NULL, on_open_section);
  gtk_widget_class_install_action (widget_class, "win.daily", NULL, on_open_section);
  gtk_widget_class_install_action (widget_class, "win.practice", NULL, on_open_section);
  gtk_widget_class_install_action (widget_class, "win.match", NULL, on_open_section);
  gtk_widget_class_install_action (widget_class, "win.worksheets", NULL, on_open_section);
  gtk_widget_class_install_action (widget_class, "win.solver", NULL, on_open_section);
  gtk_widget_class_install_action (widget_class, "win.statistics", NULL, on_open_section);
  gtk_widget_class_install_action (widget_class, "win.toast", "s", on_toast);
  gtk_widget_class_install_action (widget_class, "win.offer-slots", NULL, on_offer_slots);
  gtk_widget_class_install_action (widget_class, "win.use-slots", NULL, on_use_slots);
  gtk_widget_class_install_action (widget_class, "win.play-sound", "s", on_play_sound);
  gtk_widget_class_install_property_action (widget_class, "win.fullscreen", "fullscreened");
}

static void
countdown_window_init (CountdownWindow *self)
{
  self->trail = g_ptr_array_new ();
  self->speaker = countdown_speaker_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  countdown_shortcuts_add (self, COUNTDOWN_SHORTCUTS_WINDOW);
  countdown_route_input (GTK_WINDOW (self), self->pages);
  countdown_style_follow_system (GTK_WIDGET (self));
  g_signal_connect_object (gtk_window_get_toplevels (), "items-changed",
                           G_CALLBACK (on_toplevels_changed), self, G_CONNECT_SWAPPED);
}

CountdownWindow *
countdown_window_new (GtkApplication *application, CountdownProfile *profile)
{
  CountdownWindow *self = g_object_new (COUNTDOWN_TYPE_WINDOW, "application", application, NULL);
  GSettings *settings = countdown_profile_get_settings (profile);

  self->profile = g_object_ref (profile);
  g_settings_bind (settings, "window-width", self, "default-width",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  g_settings_bind (settings, "window-height", self, "default-height",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  g_settings_bind (settings, "window-maximized", self, "maximized",
                   G_SETTINGS_BIND_DEFAULT | G_SETTINGS_BIND_GET_NO_CHANGES);
  g_signal_connect_object (countdown_profile_get_store (profile), "trouble",
                           G_CALLBACK (on_trouble), self, G_CONNECT_SWAPPED);
  open_page (self, COUNTDOWN_TYPE_HOME_PAGE);
  return self;
}
