/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

#include "core/rules/countdown-opponent.h"
#include "core/rules/countdown-rules.h"
#include "core/text/countdown-name.h"

G_BEGIN_DECLS

#define COUNTDOWN_MAX_HUMANS 8
#define COUNTDOWN_MAX_CONTESTANTS (COUNTDOWN_MAX_HUMANS + COUNTDOWN_N_OPPONENTS - 1)
#define COUNTDOWN_MAX_MATCH_ROUNDS 15
#define COUNTDOWN_MATCH_PLAN_SIGNATURE "(suuba(ss))"

typedef struct
{
  CountdownName name;
  CountdownOpponent computer; /* COUNTDOWN_OPPONENT_NONE for a human. */
} CountdownContestant;

/* Who plays a match, and how. The humans come first. */
typedef struct
{
  CountdownContestant contestants[COUNTDOWN_MAX_CONTESTANTS];
  guint n_contestants;
  guint n_rounds;
  const CountdownRules *rules;
  guint seconds;
  gboolean on_paper;
  gboolean television; /* It is not serialized, but has an event of its own. */
} CountdownMatchPlan;

char *countdown_match_get_usual_name (guint index);
CountdownMatchPlan
countdown_match_plan_load (GSettings *settings, const CountdownRules *rules, guint seconds);
guint countdown_match_plan_count_humans (const CountdownMatchPlan *plan);
GVariant *countdown_match_plan_serialize (const CountdownMatchPlan *plan);
gboolean countdown_match_plan_deserialize (CountdownMatchPlan *plan, GVariant *variant);

G_END_DECLS
