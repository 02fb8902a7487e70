/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/coach/countdown-coach.h"
#include "ui/pages/countdown-page.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_REVIEW_PAGE (countdown_review_page_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownReviewPage, countdown_review_page, COUNTDOWN, REVIEW_PAGE, CountdownPage)

void countdown_review_page_show (CountdownReviewPage *self, const CountdownReview *review);

G_END_DECLS
