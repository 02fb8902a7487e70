/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

void countdown_toasts_show (gpointer widget, AdwToast *toast);
void countdown_toasts_withdraw (gpointer widget, AdwToast *toast);

G_END_DECLS
