/* SPDX-License-Identifier: MIT */

/* The only place that knows which GTK it is built against. */

#include "config.h"

#include "ui/widgets/countdown-compat.h"

G_GNUC_BEGIN_IGNORE_DEPRECATIONS

GdkRGBA
countdown_get_color (GtkWidget *widget)
{
  GdkRGBA color;

#if GTK_CHECK_VERSION(4, 10, 0)
  gtk_widget_get_color (widget, &color);
#else
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
#endif
  return color;
}

#if !GTK_CHECK_VERSION(4, 14, 0)
static void
clear_description (GtkEventController *focus)
{
  GtkWidget *widget = gtk_event_controller_get_widget (focus);

  gtk_accessible_reset_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
}

/* Older GTK cannot announce, but a screen reader speaks a new description of the focus. */
static void
describe_focus (GtkWidget *focus, const char *message)
{
  static gboolean padded;
  /* Only a change is spoken, so every other message ends in a space. */
  g_autofree char *text = g_strconcat (message, (padded = !padded) ? " " : "", NULL);

  /* An entry speaks for the text inside it. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);
  if (g_object_get_data (G_OBJECT (focus), "countdown-described") == NULL)
    {
      GtkEventController *controller = gtk_event_controller_focus_new ();

      g_signal_connect (controller, "leave", G_CALLBACK (clear_description), NULL);
      gtk_widget_add_controller (focus, controller);
      g_object_set_data (G_OBJECT (focus), "countdown-described", controller);
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text,
                                  -1);
}

#endif

/* Has a screen reader speak @message. */
void
countdown_announce (gpointer widget, const char *message)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  if (root == NULL)
    return;

#if GTK_CHECK_VERSION(4, 14, 0)
  g_autoptr (GtkATContext) context = gtk_accessible_get_at_context (GTK_ACCESSIBLE (root));

  /* The stand-in that GTK uses without an accessibility bus crashes when asked to announce. */
  if (context != NULL && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext"))
    gtk_accessible_announce (GTK_ACCESSIBLE (root), message,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  if (gtk_root_get_focus (root) != NULL)
    describe_focus (gtk_root_get_focus (root), message);
#endif
}

G_GNUC_END_IGNORE_DEPRECATIONS
