/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/rules/countdown-board.h"
#include "game/match/countdown-match-plan.h"

G_BEGIN_DECLS

#define COUNTDOWN_NOBODY G_MAXUINT

typedef enum
{
  COUNTDOWN_PROOF_PENDING,
  COUNTDOWN_PROOF_HELD,
  COUNTDOWN_PROOF_FAILED,
} CountdownProof;

typedef struct
{
  gboolean plays;   /* Only the leaders play a sudden death. */
  guint64 declared; /* Or 0 for nothing. */
  CountdownProof proof;
} CountdownScorecardRow;

/* What each contestant did in one round of a match. The points follow from it. */
typedef struct
{
  CountdownBoard board;
  CountdownScorecardRow rows[COUNTDOWN_MAX_CONTESTANTS];
} CountdownScorecard;

guint countdown_scorecard_find_prover (const CountdownScorecard *scorecard);
guint countdown_scorecard_get_points (const CountdownScorecard *scorecard, guint index);

G_END_DECLS
