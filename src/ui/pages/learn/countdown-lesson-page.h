/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/pages/countdown-page.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_LESSON_PAGE (countdown_lesson_page_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownLessonPage, countdown_lesson_page, COUNTDOWN, LESSON_PAGE, CountdownPage)

G_END_DECLS
