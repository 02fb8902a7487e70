/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/pages/countdown-page.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_REVIEW_PAGE (countdown_review_page_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownReviewPage, countdown_review_page, COUNTDOWN, REVIEW_PAGE, CountdownPage)

G_END_DECLS
