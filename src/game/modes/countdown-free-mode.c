/* SPDX-License-Identifier: MIT */

/* Rounds as chosen on Home, which make up the totals. */

#include "config.h"

#include "game/modes/countdown-free-mode.h"

#include "core/deal/countdown-dealer.h"

struct _CountdownFreeMode
{
  CountdownMode parent_instance;

  gboolean seeded; /* The next round is that of the seed. */
  guint32 seed;
};

G_DEFINE_FINAL_TYPE (CountdownFreeMode, countdown_free_mode, COUNTDOWN_TYPE_MODE)

/* A seed also picks the number of large tiles, so that no setting can change its board. */
static gboolean
countdown_free_mode_deal (CountdownMode *mode, GRand *rand, CountdownDeal *deal)
{
  CountdownFreeMode *self = COUNTDOWN_FREE_MODE (mode);
  CountdownProfile *profile = countdown_mode_get_profile (self);
  GSettings *settings = countdown_profile_get_settings (profile);
  const CountdownRules *rules = countdown_profile_get_rules (profile, "rules");
  int n_large = g_settings_get_int (settings, "large-tiles");

  deal->heading = (CountdownRecord){ "round", COUNTDOWN_COUNTS_IN_TOTALS };
  if (self->seeded)
    {
      deal->heading.counts |= COUNTDOWN_COUNTS_NO_TIME;
      g_rand_set_seed (rand, self->seed);
      rules = countdown_rules_get (COUNTDOWN_RULES_CLASSIC);
      n_large = COUNTDOWN_ANY_LARGE;
      self->seeded = FALSE;
    }
  deal->setup.board = countdown_deal (rules, n_large, rand);
  deal->setup.seconds = countdown_profile_get_seconds (profile, rules);
  deal->setup.opponent = g_settings_get_enum (settings, "opponent");
  deal->setup.seed = g_rand_int (rand);
  deal->setup.television = g_settings_get_boolean (settings, "television") && !rules->exact_only;
  deal->reveal = TRUE;
  deal->title = countdown_describe_round_title (&deal->setup.board);
  return TRUE;
}

static void
countdown_free_mode_class_init (CountdownFreeModeClass *klass)
{
  COUNTDOWN_MODE_CLASS (klass)->deal = countdown_free_mode_deal;
}

static void
countdown_free_mode_init (CountdownFreeMode *self)
{
}

CountdownMode *
countdown_free_mode_new (CountdownProfile *profile)
{
  return countdown_mode_new (COUNTDOWN_TYPE_FREE_MODE, profile);
}

/* Starts with the round of @seed. */
CountdownMode *
countdown_free_mode_new_seeded (CountdownProfile *profile, guint32 seed)
{
  CountdownFreeMode *self = countdown_mode_new (COUNTDOWN_TYPE_FREE_MODE, profile);

  self->seeded = TRUE;
  self->seed = seed;
  return COUNTDOWN_MODE (self);
}
