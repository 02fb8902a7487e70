/* SPDX-License-Identifier: MIT */

/* Text grows with the window, and would then keep the window from shrinking in one step. So a page
 * in a roomier style asks for no room, and is clipped for the frame that its style takes to follow.
 */

#include "config.h"

#include "ui/shell/countdown-shrink-layout.h"

#include "ui/widgets/countdown-widget-utils.h"

/* A window is measured before its new classes have restyled it, so the frame takes one of its own
 * when the narrow style has been drawn. */
#define SETTLED "settled-narrow"

static gboolean
window_has_class (GtkWidget *widget, const char *name)
{
  return gtk_widget_has_css_class (GTK_WIDGET (gtk_widget_get_root (widget)), name);
}

static gboolean
settle (GtkWidget *widget, GdkFrameClock *frame_clock, gpointer was_narrow)
{
  countdown_set_css_class (widget, SETTLED, was_narrow != NULL);
  gtk_widget_queue_resize (widget);
  return G_SOURCE_REMOVE;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static int
get_child_width (GtkWidget *widget, int width)
{
  return MAX (width, countdown_measure_minimum (gtk_widget_get_first_child (widget),
                                                GTK_ORIENTATION_HORIZONTAL, -1));
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  gboolean is_width = orientation == GTK_ORIENTATION_HORIZONTAL;
  gboolean is_tightest = is_width ? window_has_class (widget, "narrow") &&
                                        gtk_widget_has_css_class (widget, SETTLED)
                                  : window_has_class (widget, "size-100");

  /* The window keeps a size of its own, so a page is measured only where it may set a limit. */
  if (is_tightest && (is_width || for_size < 0 || get_child_width (widget, for_size) == for_size))
    gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, is_width ? -1 : for_size,
                        minimum, natural, NULL, NULL);
  else
    *minimum = *natural = 0;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);
  int child_width = get_child_width (widget, width);
  gboolean narrow = window_has_class (widget, "narrow");

  if (narrow != gtk_widget_has_css_class (widget, SETTLED))
    gtk_widget_add_tick_callback (widget, settle, GINT_TO_POINTER (narrow), NULL);
  countdown_place (
      child, 0, 0, child_width,
      MAX (height, countdown_measure_minimum (child, GTK_ORIENTATION_VERTICAL, child_width)));
}

/* For a widget with one child. */
GtkLayoutManager *
countdown_shrink_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
