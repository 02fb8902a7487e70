/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "game/round/countdown-workbench.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_WORKING_PANEL (countdown_working_panel_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownWorkingPanel, countdown_working_panel, COUNTDOWN, WORKING_PANEL, AdwBin)

void countdown_working_panel_show (CountdownWorkingPanel *self,
                                   CountdownWorkbench *workbench,
                                   const char *advice);

G_END_DECLS
