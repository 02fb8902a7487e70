/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/pages/countdown-page.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_WORKSHEET_PAGE (countdown_worksheet_page_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownWorksheetPage, countdown_worksheet_page, COUNTDOWN, WORKSHEET_PAGE, CountdownPage)

G_END_DECLS
