/* SPDX-License-Identifier: MIT */

/* The player's settings and records, and the rounds that follow from them.
 */

#include "config.h"

#include "game/countdown-profile.h"

#include "core/countdown-dealer.h"
#include "core/countdown-rules.h"
#include "game/countdown-arena.h"
#include "game/countdown-lobby.h"
#include "game/countdown-statistics.h"

struct _CountdownProfile
{
  GObject parent_instance;

  GSettings *settings;
  GSettings *statistics;
  CountdownScheduler *scheduler;
};

G_DEFINE_FINAL_TYPE (CountdownProfile, countdown_profile, G_TYPE_OBJECT)

static void
countdown_profile_finalize (GObject *object)
{
  CountdownProfile *self = COUNTDOWN_PROFILE (object);

  g_object_unref (self->settings);
  g_object_unref (self->statistics);
  g_object_unref (self->scheduler);

  G_OBJECT_CLASS (countdown_profile_parent_class)->finalize (object);
}

static void
countdown_profile_class_init (CountdownProfileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = countdown_profile_finalize;
}

static void
countdown_profile_init (CountdownProfile *self)
{
}

CountdownProfile *
countdown_profile_new (GSettings *settings, CountdownScheduler *scheduler)
{
  CountdownProfile *self = g_object_new (COUNTDOWN_TYPE_PROFILE, NULL);

  self->settings = g_object_ref (settings);
  self->statistics = g_settings_get_child (settings, "statistics");
  self->scheduler = g_object_ref (scheduler);
  g_settings_delay (self->statistics);
  return self;
}

GSettings *
countdown_profile_get_settings (CountdownProfile *self)
{
  return self->settings;
}

GSettings *
countdown_profile_get_statistics (CountdownProfile *self)
{
  return self->statistics;
}

CountdownScheduler *
countdown_profile_get_scheduler (CountdownProfile *self)
{
  return self->scheduler;
}

static void
on_finished (CountdownProfile *self, CountdownRound *round)
{
  countdown_statistics_record (self->statistics, countdown_round_get_setup (round)->opponent,
                               countdown_round_get_result (round));
}

static CountdownRound *
deal (CountdownProfile *self, int n_large, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  gboolean timed = g_settings_get_boolean (self->settings, "timed");
  CountdownSetup setup = {
    .board = countdown_deal (countdown_rules_get (COUNTDOWN_RULES_CLASSIC), n_large, rand),
    .seconds = timed ? g_settings_get_uint (self->settings, "clock-seconds") : 0,
    .opponent = g_settings_get_enum (self->settings, "opponent"),
  };
  CountdownRound *round;

  setup.seed = g_rand_int (rand);
  round = countdown_round_new (&setup, self->scheduler);
  g_signal_connect_object (round, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  return round;
}

/* Deals a round that counts in the statistics. */
CountdownRound *
countdown_profile_deal (CountdownProfile *self)
{
  return deal (self, g_settings_get_int (self->settings, "large-tiles"), g_random_int ());
}

/* The seed also picks the number of large tiles, so that no setting can change the board. */
CountdownRound *
countdown_profile_deal_seeded (CountdownProfile *self, guint32 seed)
{
  return deal (self, COUNTDOWN_ANY_LARGE, seed);
}

/* Sets up a round on a known board, which counts in no statistics. */
CountdownRound *
countdown_profile_replay (CountdownProfile *self, const CountdownSetup *setup)
{
  return countdown_round_new (setup, self->scheduler);
}

static void
on_arena_won (CountdownProfile *self, guint seat, CountdownArena *arena)
{
  g_autofree char *name = countdown_lobby_get_name (countdown_arena_get_lobby (arena), seat);

  countdown_statistics_record_arena_win (self->statistics, name);
}

/* Starts a game with the remembered lobby, or returns NULL if that has too few players. */
CountdownArena *
countdown_profile_start_arena (CountdownProfile *self)
{
  CountdownLobby lobby = countdown_lobby_load (self->settings);
  CountdownArena *arena;

  if (!countdown_lobby_check (&lobby, NULL))
    return NULL;

  arena = countdown_arena_new (&lobby, g_random_int (), self->scheduler);
  g_signal_connect_object (arena, "won", G_CALLBACK (on_arena_won), self, G_CONNECT_SWAPPED);
  return arena;
}
