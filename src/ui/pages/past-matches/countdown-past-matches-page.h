/* SPDX-License-Identifier: MIT */

#pragma once

#include "ui/pages/countdown-page.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_PAST_MATCHES_PAGE (countdown_past_matches_page_get_type ())
G_DECLARE_FINAL_TYPE (CountdownPastMatchesPage,
                      countdown_past_matches_page,
                      COUNTDOWN,
                      PAST_MATCHES_PAGE,
                      CountdownPage)

G_END_DECLS
