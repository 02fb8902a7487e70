/* SPDX-License-Identifier: MIT */

/* Puts the first of two children beside the second, or alone where both do not fit. */

#include "config.h"

#include "ui/pages/learn/countdown-sidebar-layout.h"

#include "ui/widgets/countdown-widget-utils.h"

#define SIDEBAR_EMS 20.5
#define SIDEBAR_SHARE 0.28
#define CONTENT_EMS 27

struct _CountdownSidebarLayout
{
  GtkLayoutManager parent_instance;
};

G_DEFINE_FINAL_TYPE (CountdownSidebarLayout, countdown_sidebar_layout, GTK_TYPE_LAYOUT_MANAGER)

/* The sidebar alone is always enough. */
static void
countdown_sidebar_layout_measure (GtkLayoutManager *manager,
                                  GtkWidget *widget,
                                  GtkOrientation orientation,
                                  int for_size,
                                  int *minimum,
                                  int *natural,
                                  int *minimum_baseline,
                                  int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation, -1, minimum, natural, NULL,
                      NULL);
}

static int
fit_width (GtkWidget *child, double width)
{
  return MAX ((int) width, countdown_measure_minimum (child, GTK_ORIENTATION_HORIZONTAL, -1));
}

static void
countdown_sidebar_layout_allocate (
    GtkLayoutManager *manager, GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *sidebar = gtk_widget_get_first_child (widget);
  GtkWidget *content = gtk_widget_get_last_child (widget);
  int start = fit_width (sidebar, MAX (countdown_ems (widget, SIDEBAR_EMS), SIDEBAR_SHARE * width));
  int rest = width - start;
  gboolean both = rest >= fit_width (content, countdown_ems (widget, CONTENT_EMS)) &&
                  height >= countdown_measure_minimum (content, GTK_ORIENTATION_VERTICAL, rest);

  gtk_widget_set_child_visible (content, both);
  countdown_place (sidebar, 0, 0, both ? start : width, height);
  if (both)
    countdown_place (content, start, 0, rest, height);
}

static void
countdown_sidebar_layout_class_init (CountdownSidebarLayoutClass *klass)
{
  GtkLayoutManagerClass *manager_class = GTK_LAYOUT_MANAGER_CLASS (klass);

  manager_class->measure = countdown_sidebar_layout_measure;
  manager_class->allocate = countdown_sidebar_layout_allocate;
}

static void
countdown_sidebar_layout_init (CountdownSidebarLayout *self)
{
}
