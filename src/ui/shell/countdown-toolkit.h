/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

void countdown_toolkit_prepare (void);
void countdown_toolkit_start (void);

G_END_DECLS
