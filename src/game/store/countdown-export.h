/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/store/countdown-worker.h"

G_BEGIN_DECLS

int countdown_export (CountdownDatabase *database, GTask *task);

G_END_DECLS
