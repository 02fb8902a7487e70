/* SPDX-License-Identifier: MIT */

/* The end of a starter: each board, with how many of its ways the class found, and how
 * the pupils on phones did. */

#include "config.h"

#include "ui/pages/starter/countdown-starter-recap.h"

#include "ui/pages/starter/countdown-starter-words.h"
#include "ui/widgets/countdown-board-strip.h"
#include "ui/widgets/countdown-card.h"
#include "ui/widgets/countdown-widget-utils.h"

static GtkWidget *
build_card (CountdownSlate *slate)
{
  CountdownCard *card = countdown_card_new ();
  GtkWidget *strip = g_object_new (COUNTDOWN_TYPE_BOARD_STRIP, "vexpand", TRUE, "valign",
                                   GTK_ALIGN_END, NULL);
  guint n_found = countdown_slate_count_all_found (slate);
  g_autofree char *found = countdown_describe_ways_found (slate, n_found);
  g_autofree char *outcome = countdown_describe_pile (countdown_slate_get_pile (slate));
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", found, "wrap", TRUE, "vexpand", TRUE,
                                   "valign", GTK_ALIGN_START, NULL);

  countdown_board_strip_show (COUNTDOWN_BOARD_STRIP (strip), countdown_slate_get_board (slate));
  gtk_widget_add_css_class (label, "question");
  countdown_set_css_class (label, "exact", n_found > 0);
  gtk_widget_set_vexpand (GTK_WIDGET (card), TRUE);
  countdown_card_append (card, strip);
  if (outcome != NULL)
    {
      GtkWidget *pupils = g_object_new (GTK_TYPE_LABEL, "label", outcome, "wrap", TRUE, NULL);

      gtk_widget_add_css_class (pupils, "lead");
      countdown_card_append (card, pupils);
    }
  countdown_card_append (card, label);
  return GTK_WIDGET (card);
}

void
countdown_starter_recap_fill (GtkWidget *parent, CountdownStarter *starter)
{
  countdown_remove_children (parent);
  for (guint i = 0; i < countdown_starter_count_boards (starter); i++)
    if (countdown_starter_peek_slate (starter, i) != NULL)
      gtk_widget_set_parent (build_card (countdown_starter_peek_slate (starter, i)), parent);
}
