/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define N_STORED 1000000

void grow_history (void);

G_END_DECLS
