/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "core/coach/countdown-coach.h"
#include "core/rules/countdown-board.h"
#include "ui/pages/countdown-page.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_SOLUTION_PAGE (countdown_solution_page_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownSolutionPage, countdown_solution_page, COUNTDOWN, SOLUTION_PAGE, CountdownPage)

void countdown_solution_page_solve (CountdownSolutionPage *self, const CountdownBoard *board);
void countdown_solution_page_solve_reviewed (CountdownSolutionPage *self,
                                             const CountdownReview *review);

G_END_DECLS
