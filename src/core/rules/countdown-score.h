/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The distance of a player who declared nothing. */
#define COUNTDOWN_NO_ANSWER G_MAXUINT64

/* The furthest declaration that scores. */
#define COUNTDOWN_SCORING_DISTANCE 10

guint countdown_score (guint64 distance);
guint countdown_score_against (guint64 distance, guint64 rival_distance);

G_END_DECLS
