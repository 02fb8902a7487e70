/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "core/rules/countdown-rules.h"
#include "ui/widgets/countdown-choosers.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_RULES_PICKER (countdown_rules_picker_get_type ())
G_DECLARE_FINAL_TYPE (CountdownRulesPicker, countdown_rules_picker, COUNTDOWN, RULES_PICKER, GtkBox)

void countdown_rules_picker_fill (CountdownRulesPicker *self, CountdownRulesOffer offer);
const CountdownRules *countdown_rules_picker_get_rules (CountdownRulesPicker *self);
void countdown_rules_picker_set_rules (CountdownRulesPicker *self, const CountdownRules *rules);

G_END_DECLS
