/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "game/starter/countdown-starter.h"

G_BEGIN_DECLS

char *countdown_describe_starter (CountdownStarter *starter);
const char *countdown_describe_cue (CountdownCue cue);
const char *countdown_describe_timing (CountdownStarter *starter);
char *countdown_describe_ways_found (CountdownSlate *slate, guint n_found);
char *countdown_describe_finders (guint n_pupils);
char *countdown_describe_pile (const CountdownPile *pile);
char *countdown_describe_answers (CountdownStarter *starter);
char *countdown_describe_hint (CountdownSlate *slate);
char *countdown_describe_method_kind (const CountdownMethod *method);
char *countdown_describe_method (const CountdownMethod *method, guint index);
char *countdown_describe_method_news (const CountdownMethod *method, guint index);

G_END_DECLS
