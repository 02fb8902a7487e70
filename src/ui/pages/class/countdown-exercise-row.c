/* SPDX-License-Identifier: MIT */

/* One place in the list of boards. Its buttons run the actions of the page with its index. */

#include "config.h"

#include "ui/pages/class/countdown-exercise-row.h"

#include <glib/gi18n.h>

#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-mini-board.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "ui/widgets/countdown-words.h"

struct _CountdownExerciseRow
{
  AdwBin parent_instance;

  GtkLabel *number;
  CountdownMiniBoard *board;
  GtkLabel *level;
  GtkWidget *deal;
  GtkWidget *remove;
  GtkMenuButton *more;
};

G_DEFINE_FINAL_TYPE (CountdownExerciseRow, countdown_exercise_row, ADW_TYPE_BIN)

static void
countdown_exercise_row_class_init (CountdownExerciseRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (COUNTDOWN_TYPE_COLUMNS);
  g_type_ensure (COUNTDOWN_TYPE_MINI_BOARD);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, COUNTDOWN_RESOURCE_PATH
                                               "/countdown-exercise-row.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownExerciseRow, number);
  gtk_widget_class_bind_template_child (widget_class, CountdownExerciseRow, board);
  gtk_widget_class_bind_template_child (widget_class, CountdownExerciseRow, level);
  gtk_widget_class_bind_template_child (widget_class, CountdownExerciseRow, deal);
  gtk_widget_class_bind_template_child (widget_class, CountdownExerciseRow, remove);
  gtk_widget_class_bind_template_child (widget_class, CountdownExerciseRow, more);
}

static void
countdown_exercise_row_init (CountdownExerciseRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
append_item (GMenu *menu, const char *label, const char *action, guint index)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "u", index);
  g_menu_append_item (menu, item);
}

static void
set_action (GtkWidget *button, const char *action, guint index, const char *name)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  countdown_set_accessible_name (button, name);
}

/* Sixty menus would be slow to build beforehand. */
static void
create_menu (GtkMenuButton *button, gpointer index)
{
  g_autoptr (GMenu) menu = NULL;

  if (gtk_menu_button_get_menu_model (button) != NULL)
    return;

  menu = g_menu_new ();
  append_item (menu, _ ("Move _Up"), "board.move-up", GPOINTER_TO_UINT (index));
  append_item (menu, _ ("Move _Down"), "board.move-down", GPOINTER_TO_UINT (index));
  append_item (menu, _ ("_Edit…"), "board.edit", GPOINTER_TO_UINT (index));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

CountdownExerciseRow *
countdown_exercise_row_new (guint index)
{
  CountdownExerciseRow *self = g_object_new (COUNTDOWN_TYPE_EXERCISE_ROW, NULL);
  g_autofree char *deal = g_strdup_printf (_ ("Deal board %u again"), index + 1);
  g_autofree char *remove = g_strdup_printf (_ ("Remove board %u"), index + 1);
  g_autofree char *more = g_strdup_printf (_ ("Move or edit board %u"), index + 1);

  countdown_label_printf (self->number, "%u", index + 1);
  set_action (self->deal, "board.deal", index, deal);
  set_action (self->remove, "board.remove", index, remove);
  countdown_set_accessible_name (self->more, more);
  gtk_menu_button_set_create_popup_func (self->more, create_menu, GUINT_TO_POINTER (index), NULL);
  return self;
}

static char *
describe_level (const CountdownExercise *exercise)
{
  const char *level;

  if (!exercise->appraised)
    return g_strdup (exercise->board.n_tiles > 0 ? _ ("Solving…") : _ ("Dealing…"));
  level = countdown_level_get_name (countdown_grade (&exercise->appraisal));
  /* Translators: %s is the difficulty of a board that was typed in or imported. */
  return exercise->chosen ? g_strdup_printf (_ ("%s · your own"), level) : g_strdup (level);
}

void
countdown_exercise_row_show (CountdownExerciseRow *self, const CountdownExercise *exercise)
{
  g_autofree char *level = describe_level (exercise);
  g_autofree char *name = exercise->board.n_tiles > 0 ? countdown_describe_board (&exercise->board)
                                                      : g_strdup (level);

  countdown_mini_board_show (self->board, &exercise->board);
  gtk_label_set_text (self->level, level);
  countdown_set_accessible_name (self, name);
}

void
countdown_exercise_row_take_focus (CountdownExerciseRow *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->more));
}
