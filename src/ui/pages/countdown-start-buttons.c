/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/pages/countdown-start-buttons.h"

#include <glib/gi18n.h>

#include "ui/widgets/countdown-widget-utils.h"

static gboolean
offers_resume (const CountdownStartButtons *buttons)
{
  return gtk_widget_get_visible (GTK_WIDGET (buttons->resume));
}

/* @saved is the label for resuming, or NULL if no game is saved. */
void
countdown_start_buttons_offer (const CountdownStartButtons *buttons, const char *saved)
{
  if (saved != NULL)
    gtk_button_set_label (buttons->resume, saved);
  gtk_widget_set_visible (GTK_WIDGET (buttons->resume), saved != NULL);
  gtk_button_set_label (buttons->start, saved != NULL ? _ ("New Game") : _ ("Start"));
  countdown_set_css_class (buttons->start, buttons->main_style, saved == NULL);
}

void
countdown_start_buttons_take_focus (const CountdownStartButtons *buttons)
{
  gtk_widget_grab_focus (GTK_WIDGET (offers_resume (buttons) ? buttons->resume : buttons->start));
}

/* Calls @start, after asking if that would replace a saved game. */
void
countdown_start_buttons_confirm (const CountdownStartButtons *buttons,
                                 void (*start) (gpointer page),
                                 gpointer page)
{
  if (offers_resume (buttons))
    countdown_confirm (page, _ ("Start a New Game?"), _ ("The saved game will be lost."),
                       _ ("_Start"), G_CALLBACK (start), page);
  else
    start (page);
}
