/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/round/countdown-typist.h"
#include "ui/widgets/countdown-sum-line.h"
#include "ui/widgets/countdown-workbench-view.h"
#include "ui/widgets/countdown-working-panel.h"

G_BEGIN_DECLS

struct _CountdownWorkbenchView
{
  GtkWidget parent_instance;

  AdwBin *header;
  CountdownRack *rack;
  CountdownSumLine *line;
  GtkLabel *message;
  GtkWidget *operators;
  GtkWidget *buttons;
  AdwBin *button;
  CountdownWorkingPanel *panel;
  AdwBin *tools;

  GSettings *settings;
  CountdownScheduler *scheduler;
  CountdownWorkbench *workbench;
  CountdownTypist *typist;
  GSignalGroup *workbench_signals;
  CountdownWorkbenchUse use;
  gboolean was_locked;
};

gboolean countdown_workbench_view_is_open (CountdownWorkbenchView *self);
void countdown_workbench_view_install_actions (GtkWidgetClass *widget_class);
void countdown_workbench_view_update_actions (CountdownWorkbenchView *self);

G_END_DECLS
