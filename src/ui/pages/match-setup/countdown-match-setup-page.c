/* SPDX-License-Identifier: MIT */

/* Who plays a match, and how. Every choice is remembered as it is made. */

#include "config.h"

#include "game/match/countdown-match.h"
#include "ui/pages/match-setup/countdown-match-setup-page.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-opponent.h"
#include "core/rules/countdown-rules.h"
#include "core/text/countdown-name.h"
#include "game/match/countdown-match-plan.h"
#include "game/modes/countdown-profile.h"
#include "ui/pages/countdown-page.h"
#include "ui/pages/countdown-start-buttons.h"
#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-rules-picker.h"
#include "ui/widgets/countdown-widget-utils.h"

struct _CountdownMatchSetupPage
{
  CountdownPage parent_instance;

  GtkSpinButton *humans;
  GtkWidget *names;
  GtkWidget *computers;
  GtkSpinButton *rounds;
  CountdownRulesPicker *rules;
  GtkWidget *paper_row;
  GtkSwitch *on_paper;
  GtkWidget *television_row;
  GtkSwitch *television;
  GtkLabel *manner;
  GtkLabel *problem;
  CountdownStartButtons buttons;

  GtkEditable *fields[COUNTDOWN_MAX_HUMANS];
};

G_DEFINE_FINAL_TYPE (CountdownMatchSetupPage, countdown_match_setup_page, COUNTDOWN_TYPE_PAGE)

static const char *
describe_manner (gboolean on_paper, gboolean television)
{
  if (on_paper)
    return _ (
        "Everyone works on paper against one clock, then declares. The closest proves it. F11 fills the screen.");
  return television ? _ ("Think with the tiles locked, declare a number, then prove it")
                    : _ ("You play each round on the workbench, with a running score.");
}

static void
update_manner (CountdownMatchSetupPage *self)
{
  gboolean alone = gtk_spin_button_get_value_as_int (self->humans) == 1;
  gboolean on_paper = !alone || gtk_switch_get_active (self->on_paper);

  gtk_widget_set_visible (self->paper_row, alone);
  gtk_widget_set_visible (self->television_row, !on_paper);
  gtk_label_set_text (self->manner,
                      describe_manner (on_paper, gtk_switch_get_active (self->television)));
}

/* Returns FALSE, and says why, if a name in use is too long. */
static gboolean
save_names (CountdownMatchSetupPage *self)
{
  g_autoptr (GError) error = NULL;
  CountdownName names[COUNTDOWN_MAX_HUMANS];
  const char *texts[COUNTDOWN_MAX_HUMANS + 1] = { NULL };

  for (guint i = 0; i < COUNTDOWN_MAX_HUMANS; i++)
    {
      countdown_name_parse (
          &names[i], gtk_editable_get_text (self->fields[i]),
          error == NULL && gtk_widget_get_visible (GTK_WIDGET (self->fields[i])) ? &error : NULL);
      texts[i] = names[i].text;
    }
  g_settings_set_strv (countdown_page_get_settings (self), "match-names", texts);
  countdown_label_set_or_hide (self->problem, error != NULL ? error->message : NULL);
  if (error != NULL)
    countdown_announce (self, error->message);
  return error == NULL;
}

static void
on_humans_changed (CountdownMatchSetupPage *self)
{
  for (guint i = 0; i < COUNTDOWN_MAX_HUMANS; i++)
    gtk_widget_set_visible (GTK_WIDGET (self->fields[i]),
                            (int) i < gtk_spin_button_get_value_as_int (self->humans));
  update_manner (self);
}

static void
on_rules_changed (CountdownMatchSetupPage *self)
{
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    g_settings_set_string (countdown_page_get_settings (self), "match-rules",
                           countdown_rules_picker_get_rules (self->rules)->id);
}

static void
offer_saved (CountdownMatchSetupPage *self)
{
  g_autofree char *saved = countdown_match_describe_saved (countdown_page_get_store (self));

  countdown_start_buttons_offer (&self->buttons, saved);
}

static void
on_resume (CountdownMatchSetupPage *self)
{
  countdown_page_open (self, "match", NULL);
}

static void
start (gpointer page)
{
  g_autoptr (CountdownMatch) match = countdown_match_start (countdown_page_get_profile (page));

  countdown_page_open (page, "match", G_OBJECT (match));
}

static void
on_start (CountdownMatchSetupPage *self)
{
  if (save_names (self))
    countdown_start_buttons_confirm (&self->buttons, start, self);
}

static void
on_worksheets (CountdownMatchSetupPage *self)
{
  countdown_page_open (self, "worksheets", NULL);
}

static void
add_field (CountdownMatchSetupPage *self, guint index, const char *name)
{
  g_autofree char *usual = countdown_match_get_usual_name (index);
  g_autofree char *label = g_strdup_printf (_ ("Name of player %u"), index + 1);

  self->fields[index] = g_object_new (GTK_TYPE_ENTRY, "text", name, "placeholder-text", usual,
                                      "width-chars", 6, NULL);
  countdown_set_accessible_name (self->fields[index], label);
  g_signal_connect_object (self->fields[index], "changed", G_CALLBACK (save_names), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->fields[index], "activate", G_CALLBACK (on_start), self,
                           G_CONNECT_SWAPPED);
  gtk_widget_set_parent (GTK_WIDGET (self->fields[index]), self->names);
}

static void
countdown_match_setup_page_setup (CountdownPage *page)
{
  CountdownMatchSetupPage *self = COUNTDOWN_MATCH_SETUP_PAGE (page);
  GSettings *settings = countdown_page_get_settings (self);
  g_auto (GStrv) names = g_settings_get_strv (settings, "match-names");

  for (guint i = 0; i < COUNTDOWN_MAX_HUMANS; i++)
    add_field (self, i, i < g_strv_length (names) ? names[i] : "");
  for (guint i = COUNTDOWN_OPPONENT_NOVICE; i < COUNTDOWN_N_OPPONENTS; i++)
    {
      g_autofree char *key = g_strconcat ("match-", countdown_opponent_get_id (i), NULL);
      GtkWidget *button = gtk_check_button_new_with_label (countdown_opponent_get_name (i));

      g_settings_bind (settings, key, button, "active", G_SETTINGS_BIND_DEFAULT);
      gtk_widget_set_parent (button, self->computers);
    }

  g_settings_bind (settings, "match-humans", self->humans, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "match-rounds", self->rounds, "value", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "match-on-paper", self->on_paper, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "match-television", self->television, "active",
                   G_SETTINGS_BIND_DEFAULT);
  countdown_rules_picker_fill (self->rules, COUNTDOWN_OFFER_ROUND_RULES);
  countdown_rules_picker_set_rules (
      self->rules, countdown_profile_get_rules (countdown_page_get_profile (self), "match-rules"));
  on_humans_changed (self);
}

static void
countdown_match_setup_page_enter (CountdownPage *page)
{
  CountdownMatchSetupPage *self = COUNTDOWN_MATCH_SETUP_PAGE (page);

  offer_saved (self);
  countdown_start_buttons_take_focus (&self->buttons);
}

static void
countdown_match_setup_page_class_init (CountdownMatchSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CountdownPageClass *page_class = COUNTDOWN_PAGE_CLASS (klass);

  page_class->setup = countdown_match_setup_page_setup;
  page_class->enter = countdown_match_setup_page_enter;

  g_type_ensure (COUNTDOWN_TYPE_COLUMNS);
  g_type_ensure (COUNTDOWN_TYPE_RULES_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class, COUNTDOWN_RESOURCE_PATH
                                               "/countdown-match-setup-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownMatchSetupPage, humans);
  gtk_widget_class_bind_template_child (widget_class, CountdownMatchSetupPage, names);
  gtk_widget_class_bind_template_child (widget_class, CountdownMatchSetupPage, computers);
  gtk_widget_class_bind_template_child (widget_class, CountdownMatchSetupPage, rounds);
  gtk_widget_class_bind_template_child (widget_class, CountdownMatchSetupPage, rules);
  gtk_widget_class_bind_template_child (widget_class, CountdownMatchSetupPage, paper_row);
  gtk_widget_class_bind_template_child (widget_class, CountdownMatchSetupPage, on_paper);
  gtk_widget_class_bind_template_child (widget_class, CountdownMatchSetupPage, television_row);
  gtk_widget_class_bind_template_child (widget_class, CountdownMatchSetupPage, television);
  gtk_widget_class_bind_template_child (widget_class, CountdownMatchSetupPage, manner);
  gtk_widget_class_bind_template_child (widget_class, CountdownMatchSetupPage, problem);
  gtk_widget_class_bind_template_child_full (
      widget_class, "resume", FALSE, G_STRUCT_OFFSET (CountdownMatchSetupPage, buttons.resume));
  gtk_widget_class_bind_template_child_full (
      widget_class, "start", FALSE, G_STRUCT_OFFSET (CountdownMatchSetupPage, buttons.start));
  gtk_widget_class_bind_template_callback (widget_class, on_resume);
  gtk_widget_class_bind_template_callback (widget_class, on_humans_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_rules_changed);
  gtk_widget_class_bind_template_callback (widget_class, update_manner);
  gtk_widget_class_bind_template_callback (widget_class, on_worksheets);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
countdown_match_setup_page_init (CountdownMatchSetupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->buttons.main_style = "main";
  countdown_page_set_scene (self, COUNTDOWN_SCENE_STAGE);
}
