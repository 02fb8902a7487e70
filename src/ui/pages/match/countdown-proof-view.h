/* SPDX-License-Identifier: MIT */

#pragma once

#include "game/match/countdown-match.h"
#include "ui/widgets/countdown-workbench-view.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_PROOF_VIEW (countdown_proof_view_get_type ())
G_DECLARE_FINAL_TYPE (CountdownProofView, countdown_proof_view, COUNTDOWN, PROOF_VIEW, GtkBox)

const char *countdown_proof_view_show (CountdownProofView *self, CountdownMatch *match);
void countdown_proof_view_doubt (CountdownProofView *self);
CountdownWorkbenchView *countdown_proof_view_get_workbench_view (CountdownProofView *self);

G_END_DECLS
