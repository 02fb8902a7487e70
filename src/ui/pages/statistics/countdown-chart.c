/* SPDX-License-Identifier: MIT */

/* A line through some ratings, between labelled gridlines. */

#include "config.h"

#include "ui/pages/statistics/countdown-chart.h"

#include <glib/gi18n.h>
#include <math.h>

#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-widget-utils.h"

#define MARGIN_EMS 3
#define GRID_STEP 50

struct _CountdownChart
{
  GtkWidget parent_instance;

  GArray *values;
  gint64 lowest;
  gint64 highest;
};

G_DEFINE_FINAL_TYPE (CountdownChart, countdown_chart, GTK_TYPE_WIDGET)

static void
countdown_chart_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  *minimum = *natural = countdown_ems (widget, 9);
}

static double
get_y (CountdownChart *self, gint64 value)
{
  double inset = countdown_ems (self, 0.7);

  return inset + (gtk_widget_get_height (GTK_WIDGET (self)) - 2 * inset) *
                     (double) (self->highest - value) / (double) (self->highest - self->lowest);
}

static void
draw_gridline (CountdownChart *self, GtkSnapshot *snapshot, gint64 value)
{
  g_autofree char *text = g_strdup_printf ("%" G_GINT64_FORMAT, value);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (GTK_WIDGET (self), text);
  GdkRGBA color = countdown_get_color (gtk_widget_get_parent (GTK_WIDGET (self)));
  int margin = countdown_ems (self, MARGIN_EMS);
  double y = round (get_y (self, value));

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, y - countdown_ems (self, 0.7)));
  gtk_snapshot_append_layout (snapshot, layout, &color);
  gtk_snapshot_restore (snapshot);
  color.alpha = 0.15F;
  gtk_snapshot_append_color (
      snapshot, &color,
      &GRAPHENE_RECT_INIT (margin, y, gtk_widget_get_width (GTK_WIDGET (self)) - margin, 1));
}

static void
countdown_chart_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CountdownChart *self = COUNTDOWN_CHART (widget);
  GdkRGBA color = countdown_get_color (widget);
  double left = countdown_ems (self, MARGIN_EMS);
  double width = gtk_widget_get_width (widget) - left - 2;
  cairo_t *cr;

  if (self->values == NULL)
    return;

  for (guint i = 0; i < 3; i++)
    draw_gridline (self, snapshot, self->lowest + i * (self->highest - self->lowest) / 2);
  cr = gtk_snapshot_append_cairo (
      snapshot,
      &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  for (guint i = 0; i < self->values->len; i++)
    cairo_line_to (cr, left + width * i / (self->values->len - 1),
                   get_y (self, g_array_index (self->values, gint64, i)));
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, countdown_ems (self, 0.2));
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke (cr);
  cairo_destroy (cr);
}

static void
countdown_chart_finalize (GObject *object)
{
  CountdownChart *self = COUNTDOWN_CHART (object);

  g_clear_pointer (&self->values, g_array_unref);

  G_OBJECT_CLASS (countdown_chart_parent_class)->finalize (object);
}

static void
countdown_chart_class_init (CountdownChartClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = countdown_chart_finalize;
  widget_class->measure = countdown_chart_measure;
  widget_class->snapshot = countdown_chart_snapshot;

  gtk_widget_class_set_css_name (widget_class, "chart");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
countdown_chart_init (CountdownChart *self)
{
}

/* Shows at least two gint64 @values. Returns their figures as text. */
char *
countdown_chart_show (CountdownChart *self, GArray *values)
{
  gint64 lowest = G_MAXINT;
  gint64 highest = 0;
  char *text;

  for (guint i = 0; i < values->len; i++)
    {
      gint64 value = CLAMP (g_array_index (values, gint64, i), 0, G_MAXINT);

      lowest = MIN (lowest, value);
      highest = MAX (highest, value);
    }
  g_clear_pointer (&self->values, g_array_unref);
  self->values = g_array_ref (values);
  self->lowest = lowest - lowest % GRID_STEP;
  self->highest = highest - highest % GRID_STEP + GRID_STEP;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  text = g_strdup_printf (
      _ ("From %d to %d. Lowest %d, highest %d."), (int) g_array_index (values, gint64, 0),
      (int) g_array_index (values, gint64, values->len - 1), (int) lowest, (int) highest);
  countdown_set_accessible_name (self, text);
  return text;
}
