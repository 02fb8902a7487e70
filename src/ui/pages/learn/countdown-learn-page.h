/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/pages/countdown-page.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_LEARN_PAGE (countdown_learn_page_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownLearnPage, countdown_learn_page, COUNTDOWN, LEARN_PAGE, CountdownPage)

G_END_DECLS
