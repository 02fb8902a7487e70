/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "game/round/countdown-round.h"
#include "ui/widgets/countdown-workbench-view.h"

G_BEGIN_DECLS

typedef enum
{
  COUNTDOWN_ROUND_VIEW_COACHED,
  COUNTDOWN_ROUND_VIEW_UNAIDED,
  COUNTDOWN_ROUND_VIEW_ON_PAPER,
} CountdownRoundViewStyle;

#define COUNTDOWN_TYPE_ROUND_VIEW (countdown_round_view_get_type ())
G_DECLARE_FINAL_TYPE (CountdownRoundView, countdown_round_view, COUNTDOWN, ROUND_VIEW, AdwBin)

void countdown_round_view_play (CountdownRoundView *self,
                                CountdownRound *round,
                                GSettings *settings,
                                gboolean reveal);
void countdown_round_view_set_round (CountdownRoundView *self, CountdownRound *round);
CountdownWorkbenchView *countdown_round_view_get_workbench_view (CountdownRoundView *self);
void countdown_round_view_set_style (CountdownRoundView *self, CountdownRoundViewStyle style);
gboolean countdown_round_view_take_focus (CountdownRoundView *self);

G_END_DECLS
