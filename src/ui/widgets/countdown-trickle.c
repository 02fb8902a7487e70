/* SPDX-License-Identifier: MIT */

/* GTK lays out all of a long page for its first frame, even what is scrolled out of sight. These
 * let it in from the top, a little with each frame, so that no frame stalls. */

#include "config.h"

#include "ui/widgets/countdown-trickle.h"

/* In bytes of wrapping text, which cost the most to lay out. */
#define WEIGHT_PER_FRAME 450
#define WEIGHT_OF_WIDGET 10

#define ROWS_PER_FRAME 12
#define ROWS_KEPT 216 /* A GtkListView makes widgets for no more, however long its model. */

static gsize
weigh (GtkWidget *widget)
{
  gsize weight = WEIGHT_OF_WIDGET;

  if (!gtk_widget_get_visible (widget))
    return 0;

  if (GTK_IS_LABEL (widget))
    weight += strlen (gtk_label_get_text (GTK_LABEL (widget)));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    weight += weigh (child);
  return weight;
}

/* Hides the largest parts that each fit in a frame, and the containers that this empties. */
static void
hold_back (GtkWidget *parent, guint n_fixed_levels, GQueue *waiting)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      guint n_before = waiting->length;

      if (!gtk_widget_should_layout (child) || GTK_IS_SCROLLBAR (child))
        continue;

      if (n_fixed_levels > 0 || weigh (child) > WEIGHT_PER_FRAME)
        hold_back (child, MAX (n_fixed_levels, 1) - 1, waiting);
      else
        g_queue_push_tail (waiting, g_object_ref (child));
      if (n_fixed_levels == 0 && waiting->length > n_before)
        gtk_widget_set_visible (child, FALSE);
    }
}

static gboolean
let_in_parts (GtkWidget *parent, GdkFrameClock *frame_clock, gpointer waiting)
{
  for (gsize weight = 0; weight < WEIGHT_PER_FRAME / 2 && !g_queue_is_empty (waiting);)
    {
      g_autoptr (GtkWidget) part = g_queue_pop_head (waiting);

      for (GtkWidget *w = part; w != NULL && w != parent; w = gtk_widget_get_parent (w))
        gtk_widget_set_visible (w, TRUE);
      weight += weigh (part);
    }
  if (g_queue_is_empty (waiting))
    gtk_widget_set_opacity (parent, 1);
  return !g_queue_is_empty (waiting);
}

static void
free_waiting (gpointer waiting)
{
  g_queue_free_full (waiting, g_object_unref);
}

/* The first @n_fixed_levels of children hold their places, and are not painted until they are full.
 * Below those, nothing else may hide a widget, though it may remove one. */
void
countdown_trickle_content (GtkWidget *parent, guint n_fixed_levels)
{
  GQueue *waiting = g_queue_new ();

  hold_back (parent, n_fixed_levels, waiting);
  if (n_fixed_levels > 0)
    gtk_widget_set_opacity (parent, 0);
  /* A new window looks for something to focus before its first frame. */
  if (!gtk_widget_get_realized (GTK_WIDGET (gtk_widget_get_root (parent))))
    let_in_parts (parent, NULL, waiting);
  gtk_widget_add_tick_callback (parent, let_in_parts, waiting, free_waiting);
}

static gboolean
let_in_rows (GtkWidget *list, GdkFrameClock *frame_clock, gpointer slice)
{
  guint size = gtk_slice_list_model_get_size (slice);
  gboolean has_more = size < ROWS_KEPT && g_list_model_get_n_items (slice) == size;

  gtk_slice_list_model_set_size (slice, has_more ? size + ROWS_PER_FRAME : G_MAXINT);
  return has_more;
}

/* @list shows @slice, which starts as the first rows of @model and grows to all of it. */
void
countdown_trickle_rows (GtkWidget *list, GtkSliceListModel *slice, GListModel *model)
{
  static const char key[] = "countdown-trickle";

  gtk_widget_remove_tick_callback (list,
                                   GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (list), key)));
  gtk_slice_list_model_set_model (slice, NULL);
  gtk_slice_list_model_set_size (slice, ROWS_PER_FRAME);
  gtk_slice_list_model_set_model (slice, model);
  g_object_set_data (
      G_OBJECT (list), key,
      GUINT_TO_POINTER (gtk_widget_add_tick_callback (list, let_in_rows, slice, NULL)));
}
