/* SPDX-License-Identifier: MIT */

/* The distinct solutions of a board, as expressions or as steps. Emits "chosen" with an expression.
 */

#include "config.h"

#include "ui/pages/solution/countdown-solution-list.h"

#include <glib/gi18n.h>

#include "core/coach/countdown-explanation.h"
#include "core/rules/countdown-working.h"
#include "core/text/countdown-sum.h"
#include "ui/widgets/countdown-widget-utils.h"

struct _CountdownSolutionList
{
  GtkBox parent_instance;
  GtkLabel *title;
  GtkCheckButton *as_steps;
  GtkSingleSelection *selection;
  GtkStringList *lines;
  GtkWidget *list;
  CountdownBoard board;
  GPtrArray *expressions;
  gboolean filling;
};

enum
{
  CHOSEN,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CountdownSolutionList, countdown_solution_list, GTK_TYPE_BOX)

static char *
format_line (CountdownSolutionList *self, const char *expression)
{
  CountdownWorking working;

  if (!countdown_sum_check (&self->board, expression, &working, NULL))
    return g_strdup (expression);
  if (!gtk_check_button_get_active (self->as_steps))
    return countdown_working_format_naturally (&working, COUNTDOWN_SIGNS_TYPESET);

  working = countdown_working_in_natural_order (&working, 0);
  return countdown_working_to_string (&working, "; ");
}

static void
fill (CountdownSolutionList *self)
{
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  guint selected = gtk_single_selection_get_selected (self->selection);

  for (guint i = 0; i < self->expressions->len; i++)
    g_ptr_array_add (lines, format_line (self, self->expressions->pdata[i]));
  g_ptr_array_add (lines, NULL);

  self->filling = TRUE;
  gtk_string_list_splice (self->lines, 0, g_list_model_get_n_items (G_LIST_MODEL (self->lines)),
                          (const char *const *) lines->pdata);
  gtk_single_selection_set_selected (self->selection,
                                     selected < self->expressions->len ? selected : 0);
  self->filling = FALSE;
}

static void
on_selected (CountdownSolutionList *self)
{
  guint selected = gtk_single_selection_get_selected (self->selection);

  if (!self->filling && selected < self->expressions->len)
    g_signal_emit (self, signals[CHOSEN], 0, self->expressions->pdata[selected]);
}

static void
on_setup (CountdownSolutionList *self, GtkListItem *item)
{
  gtk_list_item_set_child (item, countdown_wrapping_label_new (NULL));
}

static void
on_bind (CountdownSolutionList *self, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));

  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)), text);
  countdown_set_accessible_name (gtk_widget_get_parent (gtk_list_item_get_child (item)), text);
}

static void
on_copy (CountdownSolutionList *self)
{
  GtkStringObject *line = gtk_single_selection_get_selected_item (self->selection);

  if (line != NULL)
    countdown_copy (self, gtk_string_object_get_string (line), _ ("Solution copied"));
}

static void
on_copy_all (CountdownSolutionList *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < self->expressions->len; i++)
    g_string_append_printf (text, "%s\n", gtk_string_list_get_string (self->lines, i));
  countdown_copy (self, text->str, _ ("Solutions copied"));
}

static void
countdown_solution_list_finalize (GObject *object)
{
  CountdownSolutionList *self = COUNTDOWN_SOLUTION_LIST (object);

  g_ptr_array_unref (self->expressions);

  G_OBJECT_CLASS (countdown_solution_list_parent_class)->finalize (object);
}

static void
countdown_solution_list_class_init (CountdownSolutionListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = countdown_solution_list_finalize;

  signals[CHOSEN] = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class, COUNTDOWN_RESOURCE_PATH
                                               "/countdown-solution-list.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownSolutionList, title);
  gtk_widget_class_bind_template_child (widget_class, CountdownSolutionList, as_steps);
  gtk_widget_class_bind_template_child (widget_class, CountdownSolutionList, selection);
  gtk_widget_class_bind_template_child (widget_class, CountdownSolutionList, lines);
  gtk_widget_class_bind_template_child (widget_class, CountdownSolutionList, list);
  gtk_widget_class_bind_template_callback (widget_class, fill);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_all);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
}

static void
countdown_solution_list_init (CountdownSolutionList *self)
{
  self->expressions = g_ptr_array_new_with_free_func (g_free);
  gtk_widget_init_template (GTK_WIDGET (self));
  countdown_tab_over (self->list);
}

void
countdown_solution_list_show (CountdownSolutionList *self,
                              const CountdownBoard *board,
                              const CountdownSolutions *solutions)
{
  guint count = solutions->items->len;

  self->board = *board;
  g_ptr_array_set_size (self->expressions, 0);
  fill (self);
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (self->expressions,
                     g_strdup (g_array_index (solutions->items, CountdownSolution, i).expression));
  fill (self);
  countdown_label_printf (self->title,
                          solutions->has_more
                              ? ngettext ("The first %u solution: the list stops there",
                                          "The first %u solutions: the list stops there", count)
                              : ngettext ("%u distinct solution", "%u distinct solutions", count),
                          count);
}
