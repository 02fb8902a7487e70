/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/rules/countdown-number.h"
#include "core/rules/countdown-working.h"

G_BEGIN_DECLS

/* What the coach can say about how to finish. */
typedef struct
{
  char *sentence;
  CountdownNumber aim; /* The number to make on the way, or the answer if there is none. */
} CountdownAdvice;

static inline void
countdown_advice_clear (CountdownAdvice *advice)
{
  g_clear_pointer (&advice->sentence, g_free);
}

CountdownAdvice countdown_advise (const CountdownWorking *finish, guint n_given);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CountdownAdvice, countdown_advice_clear)

G_END_DECLS
