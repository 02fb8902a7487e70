/* SPDX-License-Identifier: MIT */

/* The suits of playing cards, as shapes that need no font. */

#include "config.h"

#include "ui/widgets/countdown-suit.h"

#include "ui/widgets/countdown-compat.h"

/* As shares of a card's width. */
#define PIP_SIZE 0.24
#define PIP_INSET 0.19

static void
trace_stem (cairo_t *cr)
{
  cairo_move_to (cr, 0, 0);
  cairo_curve_to (cr, 0.02, 0.25, 0.06, 0.38, 0.17, 0.46);
  cairo_line_to (cr, -0.17, 0.46);
  cairo_curve_to (cr, -0.06, 0.38, -0.02, 0.25, 0, 0);
}

/* In a square from −0.5 to 0.5. */
void
countdown_suit_trace (CountdownSuit suit, cairo_t *cr)
{
  switch (suit)
    {
    case COUNTDOWN_SUIT_HEARTS:
      cairo_move_to (cr, 0, 0.42);
      cairo_curve_to (cr, -0.85, -0.15, -0.25, -0.72, 0, -0.22);
      cairo_curve_to (cr, 0.25, -0.72, 0.85, -0.15, 0, 0.42);
      break;
    case COUNTDOWN_SUIT_SPADES:
      cairo_move_to (cr, 0, -0.48);
      cairo_curve_to (cr, 0.85, 0.1, 0.25, 0.5, 0, 0.14);
      cairo_curve_to (cr, -0.25, 0.5, -0.85, 0.1, 0, -0.48);
      trace_stem (cr);
      break;
    case COUNTDOWN_SUIT_DIAMONDS:
      cairo_move_to (cr, 0, -0.48);
      cairo_line_to (cr, 0.37, 0);
      cairo_line_to (cr, 0, 0.48);
      cairo_line_to (cr, -0.37, 0);
      break;
    case COUNTDOWN_SUIT_CLUBS:
    case COUNTDOWN_N_SUITS:
    default:
      for (int leaf = -1; leaf <= 1; leaf++)
        {
          cairo_new_sub_path (cr);
          cairo_arc (cr, 0.21 * leaf, leaf == 0 ? -0.23 : 0.08, 0.23, 0, 2 * G_PI);
        }
      trace_stem (cr);
    }
  cairo_close_path (cr);
}

/* Draws in two corners of @card, which lies at @center, in the colour of its text. The top left
 * corner is left for the number of the slot. */
void
countdown_suit_draw_pips (CountdownSuit suit,
                          GtkWidget *card,
                          GtkSnapshot *snapshot,
                          graphene_point_t center)
{
  double width = gtk_widget_get_width (card);
  double height = gtk_widget_get_height (card);
  GdkRGBA color = countdown_get_color (card);
  cairo_t *cr;

  if (width < 1)
    return;

  cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (center.x - width / 2, center.y - height / 2, width, height));
  gdk_cairo_set_source_rgba (cr, &color);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_save (cr);
      cairo_translate (cr, center.x + side * width * (0.5 - PIP_INSET),
                       center.y - side * (height / 2 - width * PIP_INSET));
      cairo_scale (cr, width * PIP_SIZE, width * PIP_SIZE);
      countdown_suit_trace (suit, cr);
      cairo_fill (cr);
      cairo_restore (cr);
    }
  cairo_destroy (cr);
}
