/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/countdown-grace.h"

#include "game/countdown-profile.h"
#include "game/countdown-scheduler.h"
#include "ui/countdown-key.h"
#include "ui/countdown-page.h"

#define GRACE_LENGTH (700 * G_TIME_SPAN_MILLISECOND)

CountdownGrace
countdown_grace_begin (CountdownPage *page)
{
  CountdownScheduler *scheduler = countdown_profile_get_scheduler (
      countdown_page_get_profile (page));

  return (CountdownGrace){ scheduler, countdown_scheduler_get_time (scheduler) + GRACE_LENGTH };
}

/* Whether @key would press a button that the player has had no time to see. */
gboolean
countdown_grace_swallows (const CountdownGrace *grace, const CountdownKey *key)
{
  return (key->keyval == GDK_KEY_Return || key->keyval == GDK_KEY_space) &&
         grace->scheduler != NULL && countdown_scheduler_get_time (grace->scheduler) < grace->end;
}
