/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Stored in the history by id, so the order is free. */
typedef enum
{
  COUNTDOWN_TECHNIQUE_NEAREST_MULTIPLE,
  COUNTDOWN_TECHNIQUE_SPLIT,
  COUNTDOWN_TECHNIQUE_FACTORS,
  COUNTDOWN_TECHNIQUE_MAKE_SMALL,
  COUNTDOWN_TECHNIQUE_OVERSHOOT,
  COUNTDOWN_TECHNIQUE_ADD_UP,
  COUNTDOWN_N_TECHNIQUES,
} CountdownTechnique;

#define COUNTDOWN_ANY_TECHNIQUE COUNTDOWN_N_TECHNIQUES

const char *countdown_technique_get_id (CountdownTechnique technique);
const char *countdown_technique_get_name (CountdownTechnique technique);
CountdownTechnique countdown_technique_lookup (const char *id);

G_END_DECLS
