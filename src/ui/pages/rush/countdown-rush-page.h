/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/pages/countdown-page.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_RUSH_PAGE (countdown_rush_page_get_type ())
G_DECLARE_FINAL_TYPE (CountdownRushPage, countdown_rush_page, COUNTDOWN, RUSH_PAGE, CountdownPage)

G_END_DECLS
