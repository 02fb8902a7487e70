/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "core/countdown-number.h"

G_BEGIN_DECLS

/* A number, or an operator on two earlier nodes. */
typedef struct
{
  CountdownOperator op; /* COUNTDOWN_NO_OPERATOR for a number. */
  gint64 number;
  guint left;
  guint right;
} CountdownSumNode;

#define COUNTDOWN_NO_NODE G_MAXUINT

/* One step of a typed sum: what stands on each side of its "=". */
typedef struct
{
  guint left;
  guint right; /* COUNTDOWN_NO_NODE if there is only one side. */
} CountdownSumLine;

typedef struct
{
  GArray *nodes;
  GArray *lines;
} CountdownSumSyntax;

CountdownSumSyntax *countdown_sum_syntax_parse (const char *text, GError **error);
void countdown_sum_syntax_free (CountdownSumSyntax *syntax);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (CountdownSumSyntax, countdown_sum_syntax_free)

G_END_DECLS
