/* SPDX-License-Identifier: MIT */

/* A choice of rules, each explained in a line. Emits "changed". */

#include "config.h"

#include "ui/widgets/countdown-rules-picker.h"

#include <glib/gi18n.h>

#include "ui/widgets/countdown-compat.h"

struct _CountdownRulesPicker
{
  GtkBox parent_instance;

  GtkDropDown *choices;

  GtkLabel *summary;
};

enum
{
  CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CountdownRulesPicker, countdown_rules_picker, GTK_TYPE_BOX)

static void
on_selected (CountdownRulesPicker *self)
{
  const char *summary = _ (countdown_rules_picker_get_rules (self)->summary);

  gtk_label_set_text (self->summary, summary);
  countdown_set_accessible_description (self->choices, summary);
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
countdown_rules_picker_class_init (CountdownRulesPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class, COUNTDOWN_RESOURCE_PATH
                                               "/countdown-rules-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownRulesPicker, choices);
  gtk_widget_class_bind_template_child (widget_class, CountdownRulesPicker, summary);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
countdown_rules_picker_init (CountdownRulesPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
countdown_rules_picker_fill (CountdownRulesPicker *self, CountdownRulesOffer offer)
{
  countdown_offer_rules (self->choices, offer);
  on_selected (self);
}

const CountdownRules *
countdown_rules_picker_get_rules (CountdownRulesPicker *self)
{
  return countdown_get_chosen_rules (self->choices);
}

void
countdown_rules_picker_set_rules (CountdownRulesPicker *self, const CountdownRules *rules)
{
  countdown_choose_rules (self->choices, rules);
}
