/* SPDX-License-Identifier: MIT */

/* A guest's name on their colour. Emits "removed" when the host asks for that. */

#include "config.h"

#include "ui/pages/invitation/countdown-guest-chip.h"

#include <glib/gi18n.h>

#include "ui/widgets/countdown-widget-utils.h"

struct _CountdownGuestChip
{
  GtkBox parent_instance;

  GtkLabel *name;
  GtkWidget *away;
  GtkWidget *button;

  CountdownGuest *guest;
};

static guint removed_signal;

G_DEFINE_FINAL_TYPE (CountdownGuestChip, countdown_guest_chip, GTK_TYPE_BOX)

static void
on_clicked (CountdownGuestChip *self)
{
  g_signal_emit (self, removed_signal, 0);
}

static void
countdown_guest_chip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const CountdownGuest *guest = COUNTDOWN_GUEST_CHIP (widget)->guest;
  GdkRGBA tint = { (guest->color >> 16) / 255.f, (guest->color >> 8 & 0xff) / 255.f,
                   (guest->color & 0xff) / 255.f, 0.24f };

  if (guest->online && guest->color != 0)
    gtk_snapshot_append_color (
        snapshot, &tint,
        &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget)));
  GTK_WIDGET_CLASS (countdown_guest_chip_parent_class)->snapshot (widget, snapshot);
}

static void
countdown_guest_chip_class_init (CountdownGuestChipClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = countdown_guest_chip_snapshot;

  removed_signal = g_signal_new ("removed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-guest-chip.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownGuestChip, name);
  gtk_widget_class_bind_template_child (widget_class, CountdownGuestChip, away);
  gtk_widget_class_bind_template_child (widget_class, CountdownGuestChip, button);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
countdown_guest_chip_init (CountdownGuestChip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* @guest must outlive the chip. */
GtkWidget *
countdown_guest_chip_new (CountdownGuest *guest)
{
  CountdownGuestChip *self = g_object_new (COUNTDOWN_TYPE_GUEST_CHIP, NULL);

  self->guest = guest;
  return GTK_WIDGET (self);
}

CountdownGuest *
countdown_guest_chip_get_guest (CountdownGuestChip *self)
{
  return self->guest;
}

void
countdown_guest_chip_update (CountdownGuestChip *self)
{
  g_autofree char *removal = g_strdup_printf (_ ("Remove %s"),
                                              countdown_mention (self->guest->name.text).text);

  gtk_label_set_text (self->name, self->guest->name.text);
  gtk_widget_set_tooltip_text (self->button, removal);
  countdown_set_accessible_name (self->button, removal);
  gtk_widget_set_visible (self->away, !self->guest->online);
  countdown_set_css_class (self, "away", !self->guest->online);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
