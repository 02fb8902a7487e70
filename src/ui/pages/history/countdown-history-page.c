/* SPDX-License-Identifier: MIT */

/* Every finished round, newest first. Each opens its review. */

#include "config.h"

#include "ui/pages/history/countdown-history-page.h"

#include <glib/gi18n.h>

#include "core/rules/countdown-board.h"
#include "core/rules/countdown-score.h"
#include "core/rules/countdown-working.h"
#include "game/modes/countdown-replay-mode.h"
#include "game/round/countdown-round.h"
#include "game/store/countdown-past-round.h"
#include "game/store/countdown-store.h"
#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "ui/widgets/countdown-words.h"

struct _CountdownHistoryPage
{
  CountdownPage parent_instance;

  GtkStack *stack;
  GtkWidget *empty;
  GtkWidget *content;
  GtkWidget *list;
  GtkNoSelection *selection;
};

G_DEFINE_FINAL_TYPE (CountdownHistoryPage, countdown_history_page, COUNTDOWN_TYPE_PAGE)

static void
on_setup (CountdownHistoryPage *self, GtkListItem *item)
{
  GtkWidget *row = g_object_new (COUNTDOWN_TYPE_COLUMNS, "column-width", 19.0, "max-width", 54.0,
                                 "spacing", 0.1, "valign", GTK_ALIGN_CENTER, NULL);

  for (guint i = 0; i < 2; i++)
    gtk_widget_set_parent (countdown_wrapping_label_new (NULL), row);
  gtk_widget_add_css_class (gtk_widget_get_first_child (row), "heading");
  gtk_widget_add_css_class (gtk_widget_get_last_child (row), "muted");
  gtk_list_item_set_child (item, row);
}

static char *
describe_outcome (const CountdownRecord *past)
{
  const char *mode = g_str_equal (past->mode, "practice") ? _ ("Practice")
                     : g_str_equal (past->mode, "lesson") ? _ ("Lesson")
                     : g_str_equal (past->mode, "daily")  ? _ ("Daily")
                                                          : _ (past->played.board.rules->name);
  CountdownDeclaration declaration = { past->declared ? &past->played : NULL,
                                       past->declared
                                           ? countdown_working_get_distance (&past->played)
                                           : COUNTDOWN_NO_ANSWER,
                                       past->points };
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (past->finished);
  /* Translators: a short date, as for g_date_time_format(). */
  g_autofree char *date = time != NULL ? g_date_time_format (time, _ ("%-d %b %Y"))
                                       : g_strdup ("?");
  g_autofree char *score = countdown_describe_score (&declaration);

  return g_strjoin (" · ", score, mode, date, past->hinted ? _ ("with a hint") : NULL, NULL);
}

static void
show_round (GtkWidget *row, CountdownPastRound *round)
{
  const CountdownRecord *past = countdown_past_round_get_record (round);
  gboolean readable = past != NULL;
  g_autofree char *tiles = readable ? countdown_board_format_tiles (&past->played.board, "  ")
                                    : NULL;
  g_autofree char *board = readable
                               ? g_strdup_printf ("%s  →  %u", tiles, past->played.board.target)
                               : g_strdup (countdown_past_round_is_loaded (round)
                                               ? _ ("This round cannot be read")
                                               : "");
  g_autofree char *outcome = readable ? describe_outcome (past) : g_strdup ("");
  g_autofree char *name = g_strjoin ("\n", board, outcome, NULL);

  gtk_label_set_text (GTK_LABEL (gtk_widget_get_first_child (row)), board);
  gtk_label_set_text (GTK_LABEL (gtk_widget_get_last_child (row)), outcome);
  countdown_set_accessible_name (gtk_widget_get_parent (row), name);
}

static void
on_bind (CountdownHistoryPage *self, GtkListItem *item)
{
  GtkWidget *row = gtk_list_item_get_child (item);
  CountdownPastRound *round = gtk_list_item_get_item (item);

  g_signal_connect_object (round, "loaded", G_CALLBACK (show_round), row, G_CONNECT_SWAPPED);
  show_round (row, round);
}

static void
on_unbind (CountdownHistoryPage *self, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_func (gtk_list_item_get_item (item), show_round,
                                        gtk_list_item_get_child (item));
}

static void
on_listed (CountdownHistoryPage *self)
{
  gboolean has_any = g_list_model_get_n_items (G_LIST_MODEL (self->selection)) > 0;

  countdown_stack_show (self->stack, has_any ? self->content : self->empty);
  gtk_widget_grab_focus (self->list);
}

static void
on_activate (CountdownHistoryPage *self, guint position)
{
  g_autoptr (CountdownPastRound)
      item = g_list_model_get_item (G_LIST_MODEL (self->selection), position);
  const CountdownRecord *past = item != NULL ? countdown_past_round_get_record (item) : NULL;
  g_autoptr (CountdownMode) mode = NULL;

  if (past == NULL)
    return;

  mode = countdown_replay_mode_new_for_record (countdown_page_get_profile (self), past);
  countdown_page_open (self, "round", mode);
}

static void
countdown_history_page_enter (CountdownPage *page)
{
  CountdownHistoryPage *self = COUNTDOWN_HISTORY_PAGE (page);

  if (gtk_no_selection_get_model (self->selection) == NULL)
    {
      g_autoptr (GListModel) rounds = countdown_store_list_rounds (countdown_page_get_store (self));

      gtk_no_selection_set_model (self->selection, rounds);
      g_signal_connect_object (rounds, "items-changed", G_CALLBACK (on_listed), self,
                               G_CONNECT_SWAPPED);
      countdown_stack_show (self->stack, self->content);
    }
  gtk_widget_grab_focus (self->list);
}

static void
countdown_history_page_leave (CountdownPage *page)
{
  gtk_no_selection_set_model (COUNTDOWN_HISTORY_PAGE (page)->selection, NULL);
}

static void
countdown_history_page_class_init (CountdownHistoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CountdownPageClass *page_class = COUNTDOWN_PAGE_CLASS (klass);

  page_class->enter = countdown_history_page_enter;
  page_class->leave = countdown_history_page_leave;

  gtk_widget_class_set_template_from_resource (widget_class, COUNTDOWN_RESOURCE_PATH
                                               "/countdown-history-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownHistoryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, CountdownHistoryPage, empty);
  gtk_widget_class_bind_template_child (widget_class, CountdownHistoryPage, content);
  gtk_widget_class_bind_template_child (widget_class, CountdownHistoryPage, list);
  gtk_widget_class_bind_template_child (widget_class, CountdownHistoryPage, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
}

static void
countdown_history_page_init (CountdownHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  countdown_tab_over (self->list);
}
