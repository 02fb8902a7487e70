/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/round/countdown-scheduler.h"
#include "ui/pages/countdown-page.h"
#include "ui/widgets/countdown-key.h"

G_BEGIN_DECLS

/* What has just appeared. */
typedef enum
{
  COUNTDOWN_GRACE_SCREEN, /* Anything but a workbench. */
  COUNTDOWN_GRACE_RESULT, /* A screen on which digits do nothing. */
  COUNTDOWN_GRACE_WORKBENCH,
  COUNTDOWN_GRACE_WORKBENCH_AFTER_WIN,
} CountdownGraceKind;

/* Input just after a screen has changed by itself was meant for the screen before. */
typedef struct
{
  CountdownScheduler *scheduler;
  CountdownGraceKind kind;
  gint64 end;
  gboolean in_tail;
} CountdownGrace;

CountdownGrace countdown_grace_begin (CountdownPage *page, CountdownGraceKind kind);
gboolean countdown_grace_swallows (CountdownGrace *grace, const CountdownKey *key);

G_END_DECLS
