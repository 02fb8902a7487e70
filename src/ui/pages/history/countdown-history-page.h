/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/pages/countdown-page.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_HISTORY_PAGE (countdown_history_page_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownHistoryPage, countdown_history_page, COUNTDOWN, HISTORY_PAGE, CountdownPage)

G_END_DECLS
