/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

#include "core/rules/countdown-board.h"
#include "core/solver/countdown-solutions.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_SOLUTION_LIST (countdown_solution_list_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownSolutionList, countdown_solution_list, COUNTDOWN, SOLUTION_LIST, GtkBox)

void countdown_solution_list_show (CountdownSolutionList *self,
                                   const CountdownBoard *board,
                                   const CountdownSolutions *solutions);

G_END_DECLS
