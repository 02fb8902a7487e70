/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/pages/countdown-page.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_STARTER_PAGE (countdown_starter_page_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownStarterPage, countdown_starter_page, COUNTDOWN, STARTER_PAGE, CountdownPage)

G_END_DECLS
