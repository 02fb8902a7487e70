/* SPDX-License-Identifier: MIT */

/* Asks for a file, and writes matches to it as CSV. */

#include "config.h"

#include "ui/widgets/countdown-match-export.h"

#include <glib/gi18n.h>

#include "game/class/countdown-files.h"
#include "game/match/countdown-match-csv.h"
#include "ui/widgets/countdown-prompts.h"
#include "ui/widgets/countdown-widget-utils.h"

typedef struct
{
  GtkWindow *window;
  GtkFileChooserNative *chooser;
  char *text;
} Export;

static void
export_free (Export *export)
{
  g_object_unref (export->window);
  g_free (export->text);
  g_free (export);
}

static void
on_chosen (Export *export, int response)
{
  g_autoptr (GFile) file = countdown_take_chosen_file (&export->chooser, response);
  g_autoptr (GError) error = NULL;

  if (file != NULL && countdown_replace_file (file, export->text, strlen (export->text), &error))
    countdown_toast (export->window, _ ("Scores exported"));
  else if (error != NULL)
    countdown_show_error (export->window, _ ("Cannot Export the Scores"), error->message);
  export_free (export);
}

void
countdown_export_matches (GtkWidget *widget,
                          const CountdownMatchState *const *states,
                          guint n_states)
{
  Export *export = g_new0 (Export, 1);

  export->window = g_object_ref (GTK_WINDOW (gtk_widget_get_root (widget)));
  export->text = countdown_matches_to_csv (states, n_states);
  export->chooser = countdown_choose_save_file (widget, _ ("Export the Scores"), _ ("matches.csv"));
  g_signal_connect_swapped (export->chooser, "response", G_CALLBACK (on_chosen), export);
}
