/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/widgets/countdown-canvas.h"

#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-widget-utils.h"

CountdownCanvas
countdown_canvas_begin (GtkWidget *widget, GtkSnapshot *snapshot)
{
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);

  return (CountdownCanvas){ widget,
                            gtk_snapshot_append_cairo (snapshot,
                                                       &GRAPHENE_RECT_INIT (0, 0, width, height)),
                            width,
                            height,
                            countdown_ems (widget, 10) / 10.0,
                            countdown_get_color (widget) };
}

void
countdown_canvas_end (CountdownCanvas *canvas)
{
  cairo_destroy (canvas->cr);
}

void
countdown_canvas_set_color (CountdownCanvas *canvas, GdkRGBA color, double opacity)
{
  cairo_set_source_rgba (canvas->cr, color.red, color.green, color.blue, color.alpha * opacity);
}

/* Makes a rounded rectangle the path. */
void
countdown_canvas_box (CountdownCanvas *canvas, double x, double y, double width, double height)
{
  double radius = MIN (0.45 * canvas->em, MIN (width, height) / 2);

  cairo_new_sub_path (canvas->cr);
  cairo_arc (canvas->cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (canvas->cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (canvas->cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (canvas->cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (canvas->cr);
}

void
countdown_canvas_dot (CountdownCanvas *canvas, double x, double y, double radius)
{
  cairo_new_sub_path (canvas->cr);
  cairo_arc (canvas->cr, x, y, radius, 0, 2 * G_PI);
  cairo_fill (canvas->cr);
}

static PangoLayout *
layout_new (CountdownCanvas *canvas, double ems, const char *text)
{
  PangoLayout *layout = gtk_widget_create_pango_layout (canvas->widget, text);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_scale_new (ems));
  pango_attr_list_insert (attributes, pango_attr_weight_new (PANGO_WEIGHT_BOLD));
  pango_layout_set_attributes (layout, attributes);
  return layout;
}

/* Returns the width of @text. */
double
countdown_canvas_measure (CountdownCanvas *canvas, double ems, const char *text)
{
  g_autoptr (PangoLayout) layout = layout_new (canvas, ems, text);
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  return width;
}

/* Writes bold text of the size @ems, centred on a point, but not over the canvas's sides. */
void
countdown_canvas_write (
    CountdownCanvas *canvas, double x, double y, double ems, const char *format, ...)
{
  g_autofree char *text = NULL;
  g_autoptr (PangoLayout) layout = NULL;
  va_list arguments;
  int width;
  int height;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  layout = layout_new (canvas, ems, text);
  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (canvas->cr, MAX (MIN (x - width / 2.0, canvas->width - width), 0),
                 y - height / 2.0);
  pango_cairo_show_layout (canvas->cr, layout);
  cairo_new_path (canvas->cr);
}
