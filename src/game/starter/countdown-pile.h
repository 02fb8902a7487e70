/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "game/starter/countdown-method.h"

G_BEGIN_DECLS

#define COUNTDOWN_MAX_WAYS_EACH 5

/* The pupils who handed in the same method. */
typedef struct
{
  CountdownMethod *method; /* As the first of them worked it. */
  GArray *pupils;
  gboolean passed_over; /* The teacher took it down, so going forward leaves it out. */
} CountdownGroup;

typedef struct _CountdownPile CountdownPile;

CountdownPile *countdown_pile_new (void);
void countdown_pile_free (CountdownPile *self);
gboolean countdown_pile_add (CountdownPile *self, guint pupil, const CountdownWorking *working);
void countdown_pile_withdraw (CountdownPile *self, guint pupil);

guint countdown_pile_count_groups (const CountdownPile *self);
CountdownGroup *countdown_pile_get_group (const CountdownPile *self, guint index);
CountdownGroup *countdown_pile_find_group (const CountdownPile *self, const char *form);
gboolean countdown_group_has (const CountdownGroup *group, guint pupil);

guint countdown_pile_count_answered (const CountdownPile *self);
guint countdown_pile_count_exact (const CountdownPile *self);
guint countdown_pile_count_ways_of (const CountdownPile *self, guint pupil);

G_END_DECLS
