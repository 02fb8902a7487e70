/* SPDX-License-Identifier: MIT */

/* Brings back a missed board if one is due, or else deals a rated one near the player's rating. */

#include "config.h"

#include "game/modes/countdown-practice-mode.h"

#include <glib/gi18n.h>

#include "core/deal/countdown-graded.h"

struct _CountdownPracticeMode
{
  CountdownMode parent_instance;

  const CountdownRules *rules;
  CountdownTechnique technique;
};

G_DEFINE_FINAL_TYPE (CountdownPracticeMode, countdown_practice_mode, COUNTDOWN_TYPE_MODE)

/* Boards aim this far below the player's rating, so that about three in five are solved. */
#define MARGIN 70

static gboolean
countdown_practice_mode_deal (CountdownMode *mode, GRand *rand, CountdownDeal *deal)
{
  CountdownPracticeMode *self = COUNTDOWN_PRACTICE_MODE (mode);
  CountdownProfile *profile = countdown_mode_get_profile (self);
  CountdownStore *store = countdown_profile_get_store (profile);
  CountdownDueBoard due;

  deal->setup.seconds = countdown_profile_get_seconds (profile, self->rules);
  deal->heading = (CountdownRecord){ "practice", COUNTDOWN_COUNTS_FOR_RETURN };
  if (countdown_store_get_due (store, self->rules, self->technique,
                               countdown_profile_get_today (profile), &due))
    {
      deal->setup.board = due.board;
      deal->heading.repeats = due.id;
      deal->title = g_strdup (_ ("Practice · a board you missed"));
      return TRUE;
    }
  deal->setup.board = countdown_deal_at_rating (
      self->rules, countdown_store_get_rating (store, self->rules).rating - MARGIN, self->technique,
      rand);
  deal->heading.counts |= COUNTDOWN_COUNTS_FOR_RATING;
  deal->title = g_strdup (_ ("Practice"));
  return TRUE;
}

static void
countdown_practice_mode_class_init (CountdownPracticeModeClass *klass)
{
  COUNTDOWN_MODE_CLASS (klass)->deal = countdown_practice_mode_deal;
}

static void
countdown_practice_mode_init (CountdownPracticeMode *self)
{
}

CountdownMode *
countdown_practice_mode_new (CountdownProfile *profile,
                             const CountdownRules *rules,
                             CountdownTechnique technique)
{
  CountdownPracticeMode *self = countdown_mode_new (COUNTDOWN_TYPE_PRACTICE_MODE, profile);

  self->rules = rules;
  self->technique = technique;
  return COUNTDOWN_MODE (self);
}
