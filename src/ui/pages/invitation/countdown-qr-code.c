/* SPDX-License-Identifier: MIT */

/* A QR code, dark on white in every style, as large as fits. */

#include "config.h"

#include "ui/pages/invitation/countdown-qr-code.h"

#include "ui/widgets/countdown-canvas.h"

/* The blank modules round a code that readers need. */
#define MARGIN 4

struct _CountdownQrCode
{
  GtkWidget parent_instance;

  GBytes *modules;
  int size;
};

G_DEFINE_FINAL_TYPE (CountdownQrCode, countdown_qr_code, GTK_TYPE_WIDGET)

static void
countdown_qr_code_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  CountdownQrCode *self = COUNTDOWN_QR_CODE (widget);
  g_auto (CountdownCanvas) canvas = countdown_canvas_begin (widget, snapshot);
  const guint8 *dark = self->modules != NULL ? g_bytes_get_data (self->modules, NULL) : NULL;
  /* Whole pixels keep the edges sharp. */
  int pitch = (int) MIN (canvas.width, canvas.height) / (self->size + 2 * MARGIN);
  int left = ((int) canvas.width - pitch * self->size) / 2;
  int top = ((int) canvas.height - pitch * self->size) / 2;

  for (int y = 0; dark != NULL && y < self->size; y++)
    for (int x = 0; x < self->size; x++)
      if (dark[y * self->size + x])
        cairo_rectangle (canvas.cr, left + x * pitch, top + y * pitch, pitch, pitch);
  countdown_canvas_set_color (&canvas, COUNTDOWN_NAVY, 1);
  cairo_fill (canvas.cr);
}

static void
countdown_qr_code_finalize (GObject *object)
{
  g_clear_pointer (&COUNTDOWN_QR_CODE (object)->modules, g_bytes_unref);

  G_OBJECT_CLASS (countdown_qr_code_parent_class)->finalize (object);
}

static void
countdown_qr_code_class_init (CountdownQrCodeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = countdown_qr_code_finalize;
  widget_class->snapshot = countdown_qr_code_snapshot;
  gtk_widget_class_set_css_name (widget_class, "qrcode");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
countdown_qr_code_init (CountdownQrCode *self)
{
}

/* Takes @modules, which has @size rows of @size bytes. */
void
countdown_qr_code_show (CountdownQrCode *self, GBytes *modules, guint size)
{
  g_clear_pointer (&self->modules, g_bytes_unref);
  self->modules = modules;
  self->size = (int) size;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
