/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/pages/starter/countdown-method-line.h"
#include "ui/pages/starter/countdown-method-wall.h"
#include "ui/pages/starter/countdown-starter-board.h"
#include "ui/pages/starter/countdown-starter-page.h"

G_BEGIN_DECLS

struct _CountdownStarterPage
{
  CountdownPage parent_instance;

  GtkStack *stack;
  GtkWidget *lesson;
  CountdownStarterBoard *board;
  GtkWidget *scroller;
  CountdownMethodWall *wall;
  GtkLabel *count;
  GtkWidget *chooser;
  GtkWidget *answers;
  GtkWidget *choose;
  GtkLabel *hint;
  CountdownMethodLine *line;
  GtkWidget *pause;
  GtkWidget *forward;
  GtkLabel *cue;
  GtkWidget *ending;
  GtkWidget *recap;
  GtkWidget *done;

  CountdownStarter *starter;
  GSignalGroup *starter_signals;
  GSignalGroup *slate_signals;
  guint index; /* This and the next are as last shown. */
  CountdownTiming timing;
  gboolean wants_answers; /* In place of the methods that are up. */
};

static inline CountdownSlate *
get_slate (CountdownStarterPage *self)
{
  return countdown_starter_get_slate (self->starter);
}

void countdown_starter_page_announce_board (CountdownStarterPage *self);
void countdown_starter_page_announce_time (CountdownStarterPage *self);
void countdown_starter_page_share_room (CountdownStarterPage *self);
void countdown_starter_page_install_actions (GtkWidgetClass *widget_class);

G_END_DECLS
