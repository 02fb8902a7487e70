/* SPDX-License-Identifier: MIT */

/* A large button that opens a part of the game, with a line about it. */

#include "config.h"

#include "ui/widgets/countdown-mode-card.h"

#include "ui/widgets/countdown-numeral.h"
#include "ui/widgets/countdown-widget-utils.h"

struct _CountdownModeCard
{
  GtkButton parent_instance;

  CountdownNumeral *emblem;
  GtkLabel *title;
  GtkLabel *subtitle;
};

G_DEFINE_FINAL_TYPE (CountdownModeCard, countdown_mode_card, GTK_TYPE_BUTTON)

static void
countdown_mode_card_class_init (CountdownModeCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (COUNTDOWN_TYPE_NUMERAL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-mode-card.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownModeCard, emblem);
  gtk_widget_class_bind_template_child (widget_class, CountdownModeCard, title);
  gtk_widget_class_bind_template_child (widget_class, CountdownModeCard, subtitle);
}

static void
countdown_mode_card_init (CountdownModeCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* Adds a card to the end of @parent. */
CountdownModeCard *
countdown_mode_card_add (GtkWidget *parent,
                         const char *action,
                         const char *emblem,
                         const char *title,
                         const char *subtitle)
{
  CountdownModeCard *self = g_object_new (COUNTDOWN_TYPE_MODE_CARD, NULL);

  if (action != NULL)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (self), action);
  countdown_numeral_set_text (self->emblem, emblem);
  gtk_label_set_text (self->title, title);
  countdown_set_accessible_name (self, title);
  countdown_mode_card_set_subtitle (self, subtitle);
  gtk_widget_set_parent (GTK_WIDGET (self), parent);
  return self;
}

void
countdown_mode_card_set_subtitle (CountdownModeCard *self, const char *subtitle)
{
  gtk_label_set_text (self->subtitle, subtitle);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  subtitle, -1);
}

void
countdown_mode_card_set_emblem (CountdownModeCard *self, const char *emblem)
{
  countdown_numeral_set_text (self->emblem, emblem);
}
