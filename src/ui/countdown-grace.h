/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/countdown-scheduler.h"
#include "ui/countdown-key.h"
#include "ui/countdown-page.h"

G_BEGIN_DECLS

/* Input just after a screen has changed by itself was meant for the screen before. */
typedef struct
{
  CountdownScheduler *scheduler;
  gint64 end;
} CountdownGrace;

CountdownGrace countdown_grace_begin (CountdownPage *page);
gboolean countdown_grace_swallows (const CountdownGrace *grace, const CountdownKey *key);

G_END_DECLS
