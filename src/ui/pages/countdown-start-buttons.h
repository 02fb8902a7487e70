/* SPDX-License-Identifier: MIT */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The buttons of a page that starts a game, or resumes the one that is saved. */
typedef struct
{
  GtkButton *resume;
  GtkButton *start;
  const char *main_style; /* The CSS class of whichever is the main button. */
} CountdownStartButtons;

void countdown_start_buttons_offer (const CountdownStartButtons *buttons, const char *saved);
void countdown_start_buttons_take_focus (const CountdownStartButtons *buttons);
void countdown_start_buttons_confirm (const CountdownStartButtons *buttons,
                                      void (*start) (gpointer page),
                                      gpointer page);

G_END_DECLS
