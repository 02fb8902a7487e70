/* SPDX-License-Identifier: MIT */

/* What a lesson says before its first board: words, worked lines, and a picture or tables. */

#include "config.h"

#include "ui/pages/learn/countdown-introduction.h"

#include <glib/gi18n.h>

#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-picture-view.h"
#include "ui/widgets/countdown-widget-utils.h"

#define TABLE_LENGTH 12
#define TABLE_COLUMNS 4 /* So that each column has one ending. */

static GtkWidget *
styled (GtkWidget *widget, const char *style)
{
  gtk_widget_add_css_class (widget, style);
  return widget;
}

static GtkWidget *
fact_new (const CountdownFact *fact, gboolean expands)
{
  GtkWidget *line = g_object_new (COUNTDOWN_TYPE_COLUMNS, "column-width", 14.0, "spacing", 0.1,
                                  "valign", GTK_ALIGN_CENTER, NULL);

  gtk_widget_set_parent (styled (countdown_sum_label_new (fact->sum), "sum"), line);
  gtk_widget_set_parent (countdown_wrapping_label_new (_ (fact->note)), line);
  return styled (g_object_new (ADW_TYPE_BIN, "child", line, "vexpand", expands, NULL), "fact");
}

static GtkWidget *
table_new (guint unit)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  for (int i = 0; i < TABLE_LENGTH; i++)
    {
      g_autofree char *markup = g_strdup_printf ("<small>%u × %d</small>\n<big><b>%u</b></big>",
                                                 unit, i + 1, unit * (i + 1));
      GtkWidget *cell = g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE,
                                      "justify", GTK_JUSTIFY_CENTER, NULL);

      countdown_set_css_class (cell, "hundreds", (i + 1) % TABLE_COLUMNS == 0);
      gtk_grid_attach (grid, cell, i % TABLE_COLUMNS, i / TABLE_COLUMNS, 1, 1);
    }
  return styled (countdown_keep_left_to_right (grid), "times-table");
}

static GtkWidget *
tables_new (const guint *units)
{
  GtkWidget *columns = g_object_new (COUNTDOWN_TYPE_COLUMNS, "column-width", 14.0, NULL);

  for (guint i = 0; i < COUNTDOWN_MAX_TABLES && units[i] != 0; i++)
    gtk_widget_set_parent (table_new (units[i]), columns);
  return columns;
}

static GtkWidget *
picture_new (const CountdownChapter *chapter)
{
  CountdownPictureView *view = g_object_new (COUNTDOWN_TYPE_PICTURE_VIEW, "vexpand", TRUE, NULL);
  g_autofree char *description = g_strdup (chapter->facts[0].sum);
  CountdownPicture picture = chapter->picture;

  picture.description = description;
  countdown_picture_view_show (view, &picture, FALSE);
  return GTK_WIDGET (view);
}

GtkWidget *
countdown_introduction_new (const CountdownChapter *chapter)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gboolean has_picture = chapter->picture.kind != COUNTDOWN_PICTURE_NONE;

  gtk_box_append (box, styled (countdown_wrapping_label_new (_ (chapter->introduction)), "lead"));
  if (chapter->tables[0] != 0)
    gtk_box_append (box, tables_new (chapter->tables));
  if (has_picture)
    gtk_box_append (box, picture_new (chapter));
  for (guint i = 0; i < COUNTDOWN_MAX_FACTS && chapter->facts[i].sum != NULL; i++)
    gtk_box_append (box, fact_new (&chapter->facts[i], !has_picture));
  return styled (GTK_WIDGET (box), "introduction");
}

char *
countdown_describe_introduction (const CountdownChapter *chapter)
{
  GString *text = g_string_new (_ (chapter->introduction));

  for (guint i = 0; i < COUNTDOWN_MAX_FACTS && chapter->facts[i].sum != NULL; i++)
    g_string_append_printf (text, "\n%s\n%s", chapter->facts[i].sum, _ (chapter->facts[i].note));
  return g_string_free (text, FALSE);
}
