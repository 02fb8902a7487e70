/* SPDX-License-Identifier: MIT */

/* A page of boards with room for working, and a page of their answers. Lengths are in points. */

#include "config.h"

#include "ui/pages/worksheets/countdown-worksheet.h"

#include <cairo-pdf.h>
#include <glib/gi18n.h>

#include "core/coach/countdown-difficulty.h"
#include "core/coach/countdown-explanation.h"
#include "core/coach/countdown-technique.h"
#include "core/deal/countdown-graded.h"
#include "core/rules/countdown-working.h"

#define N_PAGES 2
#define N_BOARDS 8
#define N_COLUMNS 2
#define HEADER_HEIGHT 62
#define GAP 12
#define PADDING 10
#define LINE_HEIGHT 20
#define POINTS_PER_INCH 72

typedef struct
{
  CountdownLevel level;
  CountdownBoard boards[N_BOARDS];
} Worksheet;

/* What the thread that saves a worksheet needs to know. */
typedef struct
{
  CountdownLevel level;
  char *path;
  graphene_size_t paper;
  graphene_rect_t area; /* Within the margins. */
} Saving;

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

  appraisal.easiest = countdown_working_in_natural_order (&appraisal.easiest, 0);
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
draw_page (Pen pen, const Worksheet *sheet, int page, graphene_size_t size)
{
  double width = size.width - 4 * PADDING;
  double column = (width + 2 * GAP) / N_COLUMNS;
  double row = (size.height - 2 * PADDING - HEADER_HEIGHT) * N_COLUMNS / N_BOARDS;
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

  for (guint i = 0; i < N_BOARDS; i++)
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

static Worksheet *
deal_worksheet (CountdownLevel level)
{
  g_autoptr (GRand) rand = g_rand_new ();
  Worksheet *sheet = g_new (Worksheet, 1);

  sheet->level = level;
  for (guint i = 0; i < N_BOARDS; i++)
    sheet->boards[i] = countdown_deal_at_level (level, rand);
  return sheet;
}

static void
on_draw_page (GtkPrintOperation *operation,
              GtkPrintContext *context,
              int page,
              const Worksheet *sheet)
{
  g_autoptr (PangoLayout) layout = gtk_print_context_create_pango_layout (context);

  draw_page ((Pen){ gtk_print_context_get_cairo_context (context), layout }, sheet, page,
             GRAPHENE_SIZE_INIT (gtk_print_context_get_width (context),
                                 gtk_print_context_get_height (context)));
}

/* Deals a fresh sheet at @level, ready to be printed. */
GtkPrintOperation *
countdown_worksheet_new_operation (CountdownLevel level)
{
  Worksheet *sheet = deal_worksheet (level);
  GtkPrintOperation *operation = g_object_new (GTK_TYPE_PRINT_OPERATION, "n-pages", N_PAGES, "unit",
                                               GTK_UNIT_POINTS, "job-name", _ ("Numbers Round"),
                                               "embed-page-setup", TRUE, NULL);

  g_object_set_data_full (G_OBJECT (operation), "sheet", sheet, g_free);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), sheet);
  return operation;
}

static cairo_status_t
append_bytes (void *pdf, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (pdf, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_status_t
render_pdf (const Worksheet *sheet, const Saving *saving, GByteArray *pdf)
{
  cairo_surface_t *surface = cairo_pdf_surface_create_for_stream (
      append_bytes, pdf, saving->paper.width, saving->paper.height);
  cairo_t *cr = cairo_create (surface);
  g_autoptr (PangoLayout) layout = pango_cairo_create_layout (cr);
  cairo_status_t status;

  pango_cairo_context_set_resolution (pango_layout_get_context (layout), POINTS_PER_INCH);
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  for (int page = 0; page < N_PAGES; page++)
    {
      cairo_identity_matrix (cr);
      cairo_translate (cr, saving->area.origin.x, saving->area.origin.y);
      draw_page ((Pen){ cr, layout }, sheet, page, saving->area.size);
      cairo_show_page (cr);
    }

  status = cairo_status (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return status;
}

static void
save_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Saving *saving = data;
  g_autofree Worksheet *sheet = deal_worksheet (saving->level);
  g_autoptr (GByteArray) pdf = g_byte_array_new ();
  cairo_status_t status = render_pdf (sheet, saving, pdf);
  GError *error = NULL;

  /* Not g_file_replace_contents(), which keeps half a file in place of the old if a write fails. */
  if (status != CAIRO_STATUS_SUCCESS)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s",
                             cairo_status_to_string (status));
  else if (!g_file_set_contents (saving->path, (const char *) pdf->data, pdf->len, &error))
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
saving_free (gpointer saving)
{
  g_free (((Saving *) saving)->path);
  g_free (saving);
}

/* Saves a fresh sheet at @level as a PDF on the usual paper. A failure leaves @path as it was. */
void
countdown_worksheet_save (CountdownLevel level,
                          const char *path,
                          GAsyncReadyCallback callback,
                          gpointer user_data)
{
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, user_data);
  Saving *saving = g_new (Saving, 1);

  saving->level = level;
  saving->path = g_strdup (path);
  saving->paper = GRAPHENE_SIZE_INIT (gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS),
                                      gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS));
  saving->area = GRAPHENE_RECT_INIT (gtk_page_setup_get_left_margin (setup, GTK_UNIT_POINTS),
                                     gtk_page_setup_get_top_margin (setup, GTK_UNIT_POINTS),
                                     gtk_page_setup_get_page_width (setup, GTK_UNIT_POINTS),
                                     gtk_page_setup_get_page_height (setup, GTK_UNIT_POINTS));
  g_task_set_task_data (task, saving, saving_free);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
countdown_worksheet_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
