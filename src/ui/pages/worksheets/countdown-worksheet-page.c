/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pages/worksheets/countdown-worksheet-page.h"

#include <glib/gi18n.h>

#include "core/coach/countdown-level.h"
#include "ui/pages/countdown-page.h"
#include "ui/pages/worksheets/countdown-worksheet.h"
#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-prompts.h"
#include "ui/widgets/countdown-widget-utils.h"

struct _CountdownWorksheetPage
{
  CountdownPage parent_instance;

  GtkDropDown *level;
  GtkWidget *print;
  GtkFileChooserNative *chooser;
};

G_DEFINE_FINAL_TYPE (CountdownWorksheetPage, countdown_worksheet_page, COUNTDOWN_TYPE_PAGE)

static void
on_print (CountdownWorksheetPage *self)
{
  g_autoptr (GtkPrintOperation)
      operation = countdown_worksheet_new_operation (gtk_drop_down_get_selected (self->level));
  g_autoptr (GtkWindow)
      window = g_object_ref (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self))));
  g_autoptr (GError) error = NULL;

  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, window, &error);
  if (error != NULL)
    countdown_show_error (window, _ ("Cannot Print"), error->message);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWindow) window = user_data;
  g_autoptr (GError) error = NULL;

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_visible (GTK_WIDGET (window)))
    return;

  if (countdown_worksheet_save_finish (result, &error))
    countdown_toast (window, _ ("Worksheet saved"));
  else
    countdown_show_error (window, _ ("Cannot Save the File"), error->message);
}

static void
on_file_chosen (CountdownWorksheetPage *self, int response)
{
  g_autoptr (GFile) file = countdown_take_chosen_file (&self->chooser, response);

  if (file == NULL || g_file_peek_path (file) == NULL)
    return;

  /* The file is finished even if the window is closed meanwhile. */
  g_application_hold (g_application_get_default ());
  countdown_worksheet_save (gtk_drop_down_get_selected (self->level), g_file_peek_path (file),
                            on_saved, g_object_ref (gtk_widget_get_root (GTK_WIDGET (self))));
}

static void
on_save (CountdownWorksheetPage *self)
{
  g_clear_object (&self->chooser);
  self->chooser = countdown_choose_save_file (self, _ ("Save Worksheet"), "numbers-round.pdf");
  g_signal_connect_object (self->chooser, "response", G_CALLBACK (on_file_chosen), self,
                           G_CONNECT_SWAPPED);
}

static void
countdown_worksheet_page_enter (CountdownPage *page)
{
  gtk_widget_grab_focus (COUNTDOWN_WORKSHEET_PAGE (page)->print);
}

static void
countdown_worksheet_page_dispose (GObject *object)
{
  CountdownWorksheetPage *self = COUNTDOWN_WORKSHEET_PAGE (object);

  g_clear_object (&self->chooser);

  G_OBJECT_CLASS (countdown_worksheet_page_parent_class)->dispose (object);
}

static void
countdown_worksheet_page_class_init (CountdownWorksheetPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CountdownPageClass *page_class = COUNTDOWN_PAGE_CLASS (klass);

  object_class->dispose = countdown_worksheet_page_dispose;
  page_class->enter = countdown_worksheet_page_enter;

  g_type_ensure (COUNTDOWN_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class, COUNTDOWN_RESOURCE_PATH
                                               "/countdown-worksheet-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownWorksheetPage, level);
  gtk_widget_class_bind_template_child (widget_class, CountdownWorksheetPage, print);
  gtk_widget_class_bind_template_callback (widget_class, on_save);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
}

static void
countdown_worksheet_page_init (CountdownWorksheetPage *self)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < COUNTDOWN_N_LEVELS; i++)
    gtk_string_list_append (names, countdown_level_get_name (i));
  gtk_drop_down_set_model (self->level, G_LIST_MODEL (names));
}
