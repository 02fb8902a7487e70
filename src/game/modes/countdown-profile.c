/* SPDX-License-Identifier: MIT */

/* The player's settings and records, and the games that follow from them. */

#include "config.h"

#include "game/modes/countdown-profile.h"

#include "core/coach/countdown-level.h"
#include "core/deal/countdown-dealer.h"
#include "core/deal/countdown-practice.h"
#include "core/rules/countdown-limits.h"
#include "game/arena/countdown-lobby.h"
#include "game/match/countdown-match-plan.h"
#include "game/round/countdown-typist.h"

/* Practice aims this far below the player's rating, so that about three boards in five are solved.
 */
#define PRACTICE_MARGIN 70

struct _CountdownProfile
{
  GObject parent_instance;

  GSettings *settings;
  CountdownStore *store;
  CountdownScheduler *scheduler;
};

G_DEFINE_FINAL_TYPE (CountdownProfile, countdown_profile, G_TYPE_OBJECT)

static void
countdown_profile_finalize (GObject *object)
{
  CountdownProfile *self = COUNTDOWN_PROFILE (object);

  g_object_unref (self->settings);
  g_object_unref (self->store);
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

static void
upgrade_settings (GSettings *settings)
{
  g_autoptr (GVariant) chosen = g_settings_get_user_value (settings, "digit-keys");

  if (chosen == NULL && g_settings_get_boolean (settings, "type-sums"))
    g_settings_set_enum (settings, "digit-keys", COUNTDOWN_DIGIT_KEYS_VALUES);
}

CountdownProfile *
countdown_profile_new (GSettings *settings, const char *history_path, CountdownScheduler *scheduler)
{
  CountdownProfile *self = g_object_new (COUNTDOWN_TYPE_PROFILE, NULL);

  self->settings = g_object_ref (settings);
  upgrade_settings (settings);
  self->store = countdown_store_new (history_path, settings);
  self->scheduler = g_object_ref (scheduler);
  return self;
}

GSettings *
countdown_profile_get_settings (CountdownProfile *self)
{
  return self->settings;
}

CountdownStore *
countdown_profile_get_store (CountdownProfile *self)
{
  return self->store;
}

CountdownScheduler *
countdown_profile_get_scheduler (CountdownProfile *self)
{
  return self->scheduler;
}

CountdownDay
countdown_profile_get_today (CountdownProfile *self)
{
  g_autoptr (GDateTime) now = countdown_scheduler_get_now (self->scheduler);

  return countdown_day_of (now);
}

/* The rules that were chosen under @key, or the classic ones if that makes no sense. */
const CountdownRules *
countdown_profile_get_rules (CountdownProfile *self, const char *key)
{
  g_autofree char *id = g_settings_get_string (self->settings, key);
  const CountdownRules *rules = countdown_rules_lookup (id, NULL);

  return rules != NULL && !rules->cards
             ? rules
             : countdown_rules_get (COUNTDOWN_RULES_CLASSIC);
}

/* The preferred length is that of a classic round. Other rules keep their proportion to it. */
guint
countdown_profile_get_seconds (CountdownProfile *self, const CountdownRules *rules)
{
  guint preferred = g_settings_get_boolean (self->settings, "timed")
                        ? g_settings_get_uint (self->settings, "clock-seconds")
                        : 0;

  if (rules->seconds == 0)
    return g_settings_get_boolean (self->settings, "time-junior") ? preferred : 0;
  return MIN (preferred * rules->seconds / countdown_rules_get (COUNTDOWN_RULES_CLASSIC)->seconds,
              COUNTDOWN_MAX_SECONDS);
}

static CountdownCounts
get_counts (const CountdownOrigin *origin, gboolean hinted)
{
  if (origin->mode == COUNTDOWN_MODE_PRACTICE)
    return COUNTDOWN_COUNTS_FOR_RETURN |
           (hinted || origin->repeats != 0 ? 0 : COUNTDOWN_COUNTS_FOR_RATING);
  return origin->mode == COUNTDOWN_MODE_ROUND && !hinted ? COUNTDOWN_COUNTS_IN_TOTALS : 0;
}

static void
on_finished (CountdownProfile *self, CountdownRound *round)
{
  static const char *const mode_ids[] = { "round", "practice", "daily" };
  g_autoptr (GDateTime) now = countdown_scheduler_get_now (self->scheduler);
  const CountdownSetup *setup = countdown_round_get_setup (round);
  const CountdownOrigin *origin = countdown_round_get_origin (round);
  const CountdownResult *result = countdown_round_get_result (round);
  CountdownRecord record = {
    .counts = get_counts (origin, result->hinted),
    .repeats = origin->repeats,
    .day = origin->day,
    .number = origin->number,
    .setup = *setup,
    .finished = g_date_time_to_unix (now),
    .played_on = countdown_day_of (now),
    .played = result->review.played,
    .declared = result->player.working != NULL,
    .solved = result->player.distance == result->best.distance,
    .hinted = result->hinted,
    .timed_out = result->timed_out,
    .points = result->player.points,
    .points_on_offer = result->best.points,
    .opponent_points = result->opponent.points,
    .time_taken = -1,
    .solvable = result->review.kind != COUNTDOWN_REVIEW_IMPOSSIBLE,
    .board_rating = countdown_board_rating (setup->board.rules, result->review.board.difficulty),
  };

  if (record.solvable)
    record.technique = countdown_technique_of (&result->review.board.easiest);
  g_strlcpy (record.mode, mode_ids[origin->mode], sizeof record.mode);
  countdown_store_add_round (self->store, &record, NULL);
}

static CountdownRound *
start (CountdownProfile *self, const CountdownSetup *setup, const CountdownOrigin *origin)
{
  CountdownRound *round = countdown_round_new (setup, origin, self->scheduler);

  if (origin->counts)
    g_signal_connect_object (round, "finished", G_CALLBACK (on_finished), self, G_CONNECT_SWAPPED);
  return round;
}

static CountdownRound *
deal (CountdownProfile *self, const CountdownRules *rules, int n_large, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  CountdownSetup setup = {
    .board = countdown_deal (rules, n_large, rand),
    .seconds = countdown_profile_get_seconds (self, rules),
    .opponent = g_settings_get_enum (self->settings, "opponent"),
  };

  setup.seed = g_rand_int (rand);
  return start (self, &setup, &(CountdownOrigin){ COUNTDOWN_MODE_ROUND, TRUE });
}

/* Deals a round that counts in the statistics. */
CountdownRound *
countdown_profile_deal (CountdownProfile *self)
{
  return deal (self, countdown_profile_get_rules (self, "rules"),
               g_settings_get_int (self->settings, "large-tiles"), g_random_int ());
}

/* The seed also picks the number of large tiles, so that no setting can change the board. */
CountdownRound *
countdown_profile_deal_seeded (CountdownProfile *self, guint32 seed)
{
  return deal (self, countdown_rules_get (COUNTDOWN_RULES_CLASSIC), COUNTDOWN_ANY_LARGE, seed);
}

/* Sets up a round on a known board, which counts in no statistics. */
CountdownRound *
countdown_profile_replay (CountdownProfile *self, const CountdownSetup *setup)
{
  return countdown_round_new (setup, NULL, self->scheduler);
}

/* A second try, which counts in nothing but leads on to the same next round. */
CountdownRound *
countdown_profile_retry (CountdownProfile *self,
                         const CountdownSetup *setup,
                         CountdownOrigin origin)
{
  origin.counts = FALSE;
  return start (self, setup, &origin);
}

/* Brings back a missed board if one is due, or else deals one near the player's rating. */
CountdownRound *
countdown_profile_practise (CountdownProfile *self,
                            const CountdownRules *rules,
                            CountdownTechnique technique)
{
  g_autoptr (GRand) rand = g_rand_new ();
  CountdownOrigin origin = { COUNTDOWN_MODE_PRACTICE, TRUE, technique };
  CountdownSetup setup = { .seconds = countdown_profile_get_seconds (self, rules) };
  CountdownDueBoard due;

  if (countdown_store_get_due (self->store, rules, technique, countdown_profile_get_today (self),
                               &due))
    {
      origin.repeats = due.id;
      setup.board = due.board;
    }
  else
    setup.board = countdown_practice_deal (
        rules, countdown_store_get_rating (self->store, rules).rating - PRACTICE_MARGIN, technique,
        rand);
  return start (self, &setup, &origin);
}

/* Only the first try at a daily board counts. */
CountdownRound *
countdown_profile_play_daily (CountdownProfile *self, CountdownDay day, guint number)
{
  CountdownDailyResult results[COUNTDOWN_N_DAILY_BOARDS];
  CountdownSetup setup = { .board = countdown_daily_deal (day, number) };

  countdown_store_get_daily (self->store, day, results);
  return start (self, &setup,
                &(CountdownOrigin){ COUNTDOWN_MODE_DAILY,
                                    results[number].outcome == COUNTDOWN_OUTCOME_UNPLAYED,
                                    .day = day, .number = number });
}

/* Returns the round that follows @round in its mode, or NULL at the end of a day's boards. */
CountdownRound *
countdown_profile_follow (CountdownProfile *self, CountdownRound *round)
{
  const CountdownOrigin *origin = countdown_round_get_origin (round);
  const CountdownRules *rules = countdown_round_get_setup (round)->board.rules;
  CountdownDailyResult results[COUNTDOWN_N_DAILY_BOARDS];
  guint next;

  if (origin->mode == COUNTDOWN_MODE_PRACTICE)
    return countdown_profile_practise (self, rules, origin->technique);
  if (origin->mode == COUNTDOWN_MODE_ROUND)
    return rules->cards ? countdown_profile_practise (self, rules, COUNTDOWN_ANY_TECHNIQUE)
                            : countdown_profile_deal (self);

  next = countdown_store_get_daily (self->store, origin->day, results);
  return next < COUNTDOWN_N_DAILY_BOARDS ? countdown_profile_play_daily (self, origin->day, next)
                                         : NULL;
}

static void
on_arena_won (CountdownProfile *self, guint seat, CountdownArena *arena)
{
  g_autofree char *name = countdown_lobby_get_name (countdown_arena_get_lobby (arena), seat);

  countdown_store_add_arena_win (self->store, name, NULL);
}

/* Starts a game with the remembered lobby. */
CountdownArena *
countdown_profile_start_arena (CountdownProfile *self)
{
  CountdownLobby lobby = countdown_lobby_load (self->settings);
  CountdownArena *arena = countdown_arena_new (&lobby, g_random_int (), self->scheduler);

  g_signal_connect_object (arena, "won", G_CALLBACK (on_arena_won), self, G_CONNECT_SWAPPED);
  return arena;
}

CountdownMatch *
countdown_profile_start_match (CountdownProfile *self)
{
  const CountdownRules *rules = countdown_profile_get_rules (self, "match-rules");
  CountdownMatchPlan plan = countdown_match_plan_load (self->settings, rules,
                                                       countdown_profile_get_seconds (self, rules));

  return countdown_match_new (&plan, g_random_int (), self->scheduler);
}
