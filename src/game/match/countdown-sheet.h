/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/rules/countdown-board.h"
#include "game/match/countdown-match-plan.h"

G_BEGIN_DECLS

#define COUNTDOWN_NOBODY G_MAXUINT
#define COUNTDOWN_MAX_DECLARATION 99999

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
} CountdownEntry;

/* What each contestant did in one round of a match. The points follow from it. */
typedef struct
{
  CountdownBoard board;
  CountdownEntry entries[COUNTDOWN_MAX_CONTESTANTS];
} CountdownSheet;

guint countdown_sheet_find_prover (const CountdownSheet *sheet);
guint countdown_sheet_get_points (const CountdownSheet *sheet, guint index);
gboolean countdown_declaration_parse (const char *text, guint *declared, GError **error);

G_END_DECLS
