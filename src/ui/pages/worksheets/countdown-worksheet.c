/* SPDX-License-Identifier: MIT */

/* A page of boards with room for working, and a page of their answers. Lengths are in points. */

#include "config.h"

#include "ui/pages/worksheets/countdown-worksheet.h"

#include <glib/gi18n.h>

#include "core/coach/countdown-difficulty.h"
#include "core/coach/countdown-technique.h"
#include "core/deal/countdown-graded.h"
#include "core/rules/countdown-working.h"

#define N_COLUMNS 2
#define HEADER_HEIGHT 62
#define GAP 12
#define PADDING 10
#define LINE_HEIGHT 20

typedef struct
{
  cairo_t *cr;
  PangoLayout *layout;
} Pen;

/* Writes @text in a box of @width, and returns the height that it took. */
static double
write_text (Pen pen,
            const char *font,
            const char *text,
            graphene_point_t at,
            double width,
            PangoAlignment alignment)
{
  g_autoptr (PangoFontDescription) description = pango_font_description_from_string (font);
  int height;

  pango_layout_set_font_description (pen.layout, description);
  pango_layout_set_text (pen.layout, text, -1);
  pango_layout_set_width (pen.layout, (int) (width * PANGO_SCALE));
  pango_layout_set_alignment (pen.layout, alignment);
  pango_layout_get_size (pen.layout, NULL, &height);
  cairo_move_to (pen.cr, at.x, at.y);
  pango_cairo_show_layout (pen.cr, pen.layout);
  return (double) height / PANGO_SCALE;
}

static void
draw_number (Pen pen, guint number, graphene_rect_t box, double line_width)
{
  g_autofree char *text = g_strdup_printf ("%u", number);

  cairo_set_line_width (pen.cr, line_width);
  cairo_rectangle (pen.cr, box.origin.x, box.origin.y, box.size.width, box.size.height);
  cairo_stroke (pen.cr);
  write_text (pen, "Sans Bold 10", text,
              GRAPHENE_POINT_INIT (box.origin.x, box.origin.y + box.size.height / 2 - 7),
              box.size.width, PANGO_ALIGN_CENTER);
}

/* Returns the top of the room that is left. */
static double
draw_board (Pen pen, const CountdownBoard *board, guint number, graphene_rect_t cell)
{
  g_autofree char *label = g_strdup_printf ("%u.", number);
  double pitch = (cell.size.width - 20) / (board->n_tiles + 2.0);
  double left = cell.origin.x + 20;
  double size = pitch - 2;

  write_text (pen, "Sans 10", label,
              GRAPHENE_POINT_INIT (cell.origin.x, cell.origin.y + size / 2 - 7), 20,
              PANGO_ALIGN_LEFT);
  for (guint i = 0; i < board->n_tiles; i++)
    draw_number (pen, board->tiles[i],
                 GRAPHENE_RECT_INIT (left + i * pitch, cell.origin.y, size, size), 0.6);
  draw_number (
      pen, board->target,
      GRAPHENE_RECT_INIT (left + (board->n_tiles + 0.5) * pitch, cell.origin.y, 1.5 * pitch, size),
      2);
  return cell.origin.y + size;
}

static void
draw_lines (Pen pen, graphene_rect_t cell, double top)
{
  cairo_save (pen.cr);
  cairo_set_source_rgb (pen.cr, 0.7, 0.7, 0.7);
  cairo_set_line_width (pen.cr, 0.4);
  for (int i = 1; top + i * LINE_HEIGHT < cell.origin.y + cell.size.height; i++)
    {
      cairo_move_to (pen.cr, cell.origin.x + 20, top + i * LINE_HEIGHT);
      cairo_rel_line_to (pen.cr, cell.size.width - 20, 0);
    }
  cairo_stroke (pen.cr);
  cairo_restore (pen.cr);
}

static void
draw_answer (Pen pen, const CountdownBoard *board, graphene_rect_t cell, double top)
{
  g_autofree char *steps = NULL;
  CountdownAppraisal appraisal;

  if (!countdown_appraise_board (board, &appraisal))
    return;

  steps = countdown_working_to_string (&appraisal.easiest, "\n");
  top += PADDING +
         write_text (pen, "Sans Italic 9",
                     countdown_technique_get_name (countdown_technique_of (&appraisal.easiest)),
                     GRAPHENE_POINT_INIT (cell.origin.x + 20, top + PADDING), cell.size.width - 20,
                     PANGO_ALIGN_LEFT);
  write_text (pen, "Sans 11", steps, GRAPHENE_POINT_INIT (cell.origin.x + 20, top + 3),
              cell.size.width - 20, PANGO_ALIGN_LEFT);
}

static void
on_draw_page (GtkPrintOperation *operation,
              GtkPrintContext *context,
              int page,
              const CountdownWorksheet *sheet)
{
  g_autoptr (PangoLayout) layout = gtk_print_context_create_pango_layout (context);
  Pen pen = { gtk_print_context_get_cairo_context (context), layout };
  double width = gtk_print_context_get_width (context) - 4 * PADDING;
  double column = (width + 2 * GAP) / N_COLUMNS;
  double row = (gtk_print_context_get_height (context) - 2 * PADDING - HEADER_HEIGHT) * N_COLUMNS /
               COUNTDOWN_WORKSHEET_BOARDS;
  /* Translators: %s is a difficulty, such as “Easy”. */
  g_autofree char *title = g_strdup_printf (page == 0 ? _ ("Numbers Round · %s")
                                                      : _ ("Answers · %s"),
                                            countdown_level_get_name (sheet->level));

  cairo_translate (pen.cr, 2 * PADDING, 2 * PADDING);
  write_text (pen, "Sans Bold 17", title, GRAPHENE_POINT_INIT (0, 0), width, PANGO_ALIGN_LEFT);
  write_text (
      pen, "Sans 9",
      page == 0
          ? _ ("Make the number in the bold box with + − × ÷. Use each tile at most once, and keep to whole numbers above zero.")
          : _ ("This is one way for each board. Any other that keeps to the rules is as good."),
      GRAPHENE_POINT_INIT (0, 26), width, PANGO_ALIGN_LEFT);

  for (guint i = 0; i < COUNTDOWN_WORKSHEET_BOARDS; i++)
    {
      guint line = i / N_COLUMNS;
      graphene_rect_t cell = GRAPHENE_RECT_INIT (i % N_COLUMNS * column, HEADER_HEIGHT + line * row,
                                                 column - 2 * GAP, row - GAP);
      double top = draw_board (pen, &sheet->boards[i], i + 1, cell);

      if (page == 0)
        draw_lines (pen, cell, top);
      else
        draw_answer (pen, &sheet->boards[i], cell, top);
    }
}

/* Deals a fresh sheet at @level, ready to be printed or exported. */
GtkPrintOperation *
countdown_worksheet_new_operation (CountdownLevel level)
{
  g_autoptr (GRand) rand = g_rand_new ();
  CountdownWorksheet *sheet = g_new (CountdownWorksheet, 1);
  GtkPrintOperation *operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", 2, "unit",
                                               GTK_UNIT_POINTS, "job-name", _ ("Numbers Round"),
                                               "embed-page-setup", TRUE, NULL);

  sheet->level = level;
  for (guint i = 0; i < COUNTDOWN_WORKSHEET_BOARDS; i++)
    sheet->boards[i] = countdown_deal_at_level (level, rand);
  g_object_set_data_full (G_OBJECT (operation), "sheet", sheet, g_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), sheet);
  return operation;
}
