/* SPDX-License-Identifier: MIT */

/* The techniques in How to Play, each with an example to step through and a board to try. */

#include "config.h"

#include "ui/shell/countdown-lessons.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "core/coach/countdown-difficulty.h"
#include "core/coach/countdown-technique.h"
#include "core/rules/countdown-board.h"
#include "core/rules/countdown-rules.h"
#include "ui/widgets/countdown-stepper.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "core/text/countdown-board-text.h"

#define UNFOLD_MILLISECONDS 300

static void
on_try (GtkWidget *button, GtkWidget *window)
{
  gtk_widget_activate_action_variant (
      window, "win.open-link", gtk_actionable_get_action_target_value (GTK_ACTIONABLE (button)));
}

static GtkWidget *
example_new (const CountdownLesson *lesson, GtkWindow *window)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 12, "css-classes",
                                 (const char *[]){ "pages", "lesson", "vertical", NULL }, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", _ ("Try One Yourself"),
                                    "action-target", g_variant_new_string (lesson->exercise), NULL);
  CountdownStepper *stepper = g_object_new (COUNTDOWN_TYPE_STEPPER, NULL);
  CountdownBoard board = { countdown_rules_get (COUNTDOWN_RULES_CLASSIC) };
  CountdownAppraisal appraisal;

  if (countdown_board_parse (&board, lesson->example, NULL) &&
      countdown_appraise_board (&board, &appraisal))
    countdown_stepper_show (stepper, &appraisal.easiest, FALSE);
  g_signal_connect_object (button, "clicked", G_CALLBACK (on_try), window, 0);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (stepper));
  gtk_box_append (GTK_BOX (box), button);
  return g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "activatable", FALSE, "focusable",
                       FALSE, NULL);
}

static void
focus_example (gpointer data)
{
  g_autoptr (GtkWidget) example = data;

  if (!gtk_widget_get_mapped (example))
    return;

  /* The page scrolls to the focus, and the last button brings the whole example into view. */
  gtk_widget_child_focus (example, GTK_DIR_TAB_BACKWARD);
}

static void
on_expanded (AdwExpanderRow *row, GParamSpec *pspec, GtkWidget *example)
{
  if (adw_expander_row_get_expanded (row))
    g_timeout_add_once (UNFOLD_MILLISECONDS, focus_example, g_object_ref (example));
}

/* A board to try is played in @window. */
void
countdown_add_lessons (AdwPreferencesGroup *group, GtkWindow *window)
{
  for (guint i = 0; i < COUNTDOWN_N_TECHNIQUES; i++)
    {
      const CountdownLesson *lesson = countdown_technique_get_lesson (i);
      AdwExpanderRow *row = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ (lesson->name),
                                          "subtitle", _ (lesson->lesson), NULL);

      GtkWidget *example = example_new (lesson, window);

      countdown_set_accessible_name (row, _ (lesson->name));
      adw_expander_row_add_row (row, example);
      g_signal_connect_object (row, "notify::expanded", G_CALLBACK (on_expanded), example, 0);
      adw_preferences_group_add (group, GTK_WIDGET (row));
    }
}
