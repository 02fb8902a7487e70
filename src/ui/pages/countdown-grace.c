/* SPDX-License-Identifier: MIT */

/* A typed sum wins at its last digit, so its tail, such as ") = 756." and Enter, arrives on the
 * next screen. That, and any key that would press a button before it has been seen, is dropped.
 */

#include "config.h"

#include "ui/pages/countdown-grace.h"

#include "game/modes/countdown-profile.h"
#include "game/round/countdown-scheduler.h"
#include "ui/pages/countdown-page.h"
#include "ui/widgets/countdown-key.h"

#define GRACE_LENGTH (700 * G_TIME_SPAN_MILLISECOND)
#define LATE_SPACE (1500 * G_TIME_SPAN_MILLISECOND)

#define STARTS_SUM "0123456789([{"
#define STARTS_TAIL "0)]}= .+-*x/:>,;"

CountdownGrace
countdown_grace_begin (CountdownPage *page, CountdownGraceKind kind)
{
  CountdownScheduler *scheduler = countdown_profile_get_scheduler (
      countdown_page_get_profile (page));

  return (CountdownGrace){ scheduler, kind,
                           countdown_scheduler_get_time (scheduler) + GRACE_LENGTH };
}

static gboolean
is_tail (const CountdownGrace *grace, const CountdownKey *key)
{
  if (grace->kind == COUNTDOWN_GRACE_WORKBENCH)
    return FALSE;
  return countdown_key_is_one_of (key, STARTS_TAIL) ||
         (grace->in_tail && countdown_key_is_one_of (key, STARTS_SUM));
}

/* Nothing on a result takes a sum, so a tail may start at any time. A space may be its start, or
 * may be meant for a button. */
static gboolean
is_late_tail (const CountdownGrace *grace, const CountdownKey *key, gint64 now)
{
  return grace->kind == COUNTDOWN_GRACE_RESULT &&
         countdown_key_is_one_of (key, STARTS_TAIL STARTS_SUM) &&
         (key->keyval != GDK_KEY_space || now < grace->end + LATE_SPACE);
}

/* Whether @key was meant for the screen before. */
gboolean
countdown_grace_swallows (CountdownGrace *grace, const CountdownKey *key)
{
  gint64 now = grace->scheduler != NULL ? countdown_scheduler_get_time (grace->scheduler) : 0;

  if (now >= grace->end && !is_late_tail (grace, key, now))
    return FALSE;

  grace->in_tail = is_tail (grace, key) || is_late_tail (grace, key, now);
  if (grace->in_tail)
    grace->end = now + GRACE_LENGTH;
  if (grace->in_tail || key->keyval == GDK_KEY_Return || key->keyval == GDK_KEY_space)
    return TRUE;

  /* Whoever has begun a sum has seen the workbench. */
  if (grace->kind != COUNTDOWN_GRACE_SCREEN && countdown_key_is_one_of (key, STARTS_SUM "="))
    grace->end = 0;
  return FALSE;
}
