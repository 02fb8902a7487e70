/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Red and black by turns. */
typedef enum
{
  COUNTDOWN_SUIT_HEARTS,
  COUNTDOWN_SUIT_SPADES,
  COUNTDOWN_SUIT_DIAMONDS,
  COUNTDOWN_SUIT_CLUBS,
  COUNTDOWN_N_SUITS,
} CountdownSuit;

void countdown_suit_trace (CountdownSuit suit, cairo_t *cr);
void countdown_suit_draw_pips (CountdownSuit suit,
                               GtkWidget *card,
                               GtkSnapshot *snapshot,
                               graphene_point_t center);

G_END_DECLS
