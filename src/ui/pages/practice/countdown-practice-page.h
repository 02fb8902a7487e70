/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/pages/countdown-page.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_PRACTICE_PAGE (countdown_practice_page_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownPracticePage, countdown_practice_page, COUNTDOWN, PRACTICE_PAGE, CountdownPage)

G_END_DECLS
