/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/text/countdown-sum.h"

G_BEGIN_DECLS

/* What the text of the sum line means at some position. */
typedef struct
{
  CountdownDraft draft;   /* As far as it goes, for showing while it is typed. */
  CountdownWorking start; /* The position that the draft starts from. */
  gboolean draft_afresh;  /* That is the deal, because the draft needs used tiles. */

  CountdownWorking whole; /* What playing all of it gives, unless it is refused. */
  gboolean whole_afresh;
  char *refusal;
} CountdownLine;

CountdownLine countdown_line_read (const CountdownWorking *position, const char *text);
void countdown_line_clear (CountdownLine *line);
gboolean countdown_line_wins (const CountdownLine *line);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CountdownLine, countdown_line_clear)

G_END_DECLS
