/* SPDX-License-Identifier: MIT */

/* Places the set over its button, and beside them the preview over its buttons. A narrow window
 * has no preview, and stacks the rest. */

#include "config.h"

#include "ui/pages/class/countdown-class-layout.h"

#include "ui/widgets/countdown-widget-utils.h"

#define WIDE_EMS 46
#define GAP_EMS 0.7
#define PREVIEW_SHARE 0.38
#define PAPER_RATIO 0.72

enum
{
  SET,
  SHOW,
  PREVIEW,
  PRINT,
  N_PARTS,
};

static void
list_parts (GtkWidget *widget, GtkWidget *parts[N_PARTS])
{
  parts[0] = gtk_widget_get_first_child (widget);
  for (guint i = 1; i < N_PARTS; i++)
    parts[i] = gtk_widget_get_next_sibling (parts[i - 1]);
}

static int
measure_height (GtkWidget *part)
{
  return countdown_measure_minimum (part, GTK_ORIENTATION_VERTICAL, -1);
}

static int
measure_width (GtkWidget *part)
{
  return countdown_measure_minimum (part, GTK_ORIENTATION_HORIZONTAL, -1);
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
  GtkWidget *parts[N_PARTS];

  list_parts (widget, parts);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *minimum = MAX (measure_width (parts[SET]),
                    MAX (measure_width (parts[SHOW]), measure_width (parts[PRINT])));
  else
    *minimum = measure_height (parts[SET]) + measure_height (parts[SHOW]) +
               measure_height (parts[PRINT]) + 2 * countdown_ems (widget, GAP_EMS);
  *natural = *minimum;
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int gap = countdown_ems (widget, GAP_EMS);
  GtkWidget *parts[N_PARTS];
  gboolean wide;
  int bar;
  int side;
  int rest;

  list_parts (widget, parts);
  bar = MAX (measure_height (parts[SHOW]), measure_height (parts[PRINT]));
  side = MAX ((int) MIN (PREVIEW_SHARE * width, PAPER_RATIO * (height - 2 * bar - gap)),
              measure_width (parts[PRINT]));
  rest = width - side - 2 * gap;
  wide = width >= countdown_ems (widget, WIDE_EMS) && rest >= measure_width (parts[SET]);

  gtk_widget_set_child_visible (parts[PREVIEW], wide);
  if (wide)
    {
      countdown_place (parts[SET], 0, 0, rest, height - bar - gap);
      countdown_place (parts[SHOW], 0, height - bar, rest, bar);
      countdown_place (parts[PREVIEW], width - side, 0, side, height - bar - gap);
      countdown_place (parts[PRINT], width - side, height - bar, side, bar);
    }
  else
    {
      countdown_place (parts[SET], 0, 0, width, height - 2 * (bar + gap));
      countdown_place (parts[SHOW], 0, height - 2 * bar - gap, width, bar);
      countdown_place (parts[PRINT], 0, height - bar, width, bar);
    }
}

GtkLayoutManager *
countdown_class_layout_new (void)
{
  return gtk_custom_layout_new (NULL, measure, allocate);
}
