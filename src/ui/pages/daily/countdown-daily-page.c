/* SPDX-License-Identifier: MIT */

/* The five boards of a day, and how they went. */

#include "config.h"

#include "ui/pages/daily/countdown-daily-page.h"

#include <glib/gi18n.h>

#include "core/deal/countdown-daily.h"
#include "game/modes/countdown-daily-mode.h"
#include "game/modes/countdown-profile.h"
#include "game/store/countdown-store.h"
#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-mode-card.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "ui/widgets/countdown-words.h"

/* The date is looked at on the minute: one long timeout would stand still while the computer
 * sleeps. */
#define DATE_CHECK (60 * G_TIME_SPAN_SECOND)

struct _CountdownDailyPage
{
  CountdownPage parent_instance;

  GtkWidget *earlier;
  GtkLabel *date;
  GtkWidget *later;
  GtkLabel *streak;
  GtkWidget *copy_button;
  GtkButton *play_button;
  GtkWidget *boards;

  CountdownModeCard *cards[COUNTDOWN_N_DAILY_BOARDS];
  CountdownDay day; /* 0 until the page is entered from Home. */
  CountdownDailyResult results[COUNTDOWN_N_DAILY_BOARDS];
  guint next;
  CountdownDay today;
  guint date_check_id;
};

G_DEFINE_FINAL_TYPE (CountdownDailyPage, countdown_daily_page, COUNTDOWN_TYPE_PAGE)

static void
update (CountdownDailyPage *self)
{
  static const char *const signs[] = { "?", "✗", "~", "✓" };
  const char *words[] = { _ ("Not played yet"), _ ("Missed"), _ ("Solved with a hint"),
                          _ ("Solved") };
  CountdownStore *store = countdown_page_get_store (self);
  guint n_days = countdown_store_get_streak (store, self->today);
  g_autoptr (GDateTime) time = countdown_day_to_date_time (self->day);
  /* Translators: a date, as for g_date_time_format(). */
  g_autofree char *date = g_date_time_format (time, _ ("%A %-d %B %Y"));
  g_autofree char *streak = countdown_describe_streak (n_days);
  g_autofree char *play = NULL;

  self->next = countdown_store_get_daily (countdown_page_get_store (self), self->day,
                                          self->results);
  play = g_strdup_printf (countdown_daily_is_started (store, self->day, self->next)
                              ? _ ("Resume Board %u")
                              : _ ("Play Board %u"),
                          self->next + 1);
  gtk_label_set_text (self->date, date);
  gtk_label_set_text (
      self->streak,
      n_days > 0 ? streak : _ ("Five boards, no clock. Play them all today to start a streak"));
  gtk_button_set_label (self->play_button, play);
  gtk_widget_set_visible (GTK_WIDGET (self->play_button), self->next < COUNTDOWN_N_DAILY_BOARDS);
  gtk_widget_set_visible (self->copy_button, self->next > 0);
  gtk_widget_set_sensitive (self->later, self->day < self->today);
  for (guint i = 0; i < COUNTDOWN_N_DAILY_BOARDS; i++)
    {
      countdown_mode_card_set_emblem (self->cards[i], signs[self->results[i].outcome]);
      countdown_mode_card_set_subtitle (self->cards[i],
                                        countdown_daily_is_started (store, self->day, i)
                                            ? _ ("Started")
                                            : words[self->results[i].outcome]);
      countdown_set_css_class (self->cards[i], "solved",
                               self->results[i].outcome == COUNTDOWN_OUTCOME_SOLVED);
    }
}

static void
move (CountdownDailyPage *self, int n_days)
{
  if (self->day == 0)
    return;

  self->day = countdown_day_add (self->day, n_days);
  update (self);
  if (!gtk_widget_get_sensitive (self->later))
    gtk_widget_grab_focus (self->earlier);
  countdown_announce (self, gtk_label_get_text (self->date));
}

static void
on_earlier (CountdownDailyPage *self)
{
  move (self, -1);
}

static void
on_later (CountdownDailyPage *self)
{
  move (self, 1);
}

static void
play (CountdownDailyPage *self, guint number)
{
  if (self->day != 0)
    countdown_page_play (
        self, countdown_daily_mode_new (countdown_page_get_profile (self), self->day, number));
}

static void
on_play (CountdownDailyPage *self)
{
  if (self->next < COUNTDOWN_N_DAILY_BOARDS)
    play (self, self->next);
}

static void
on_board (CountdownDailyPage *self, CountdownModeCard *card)
{
  for (guint i = 0; i < COUNTDOWN_N_DAILY_BOARDS; i++)
    if (self->cards[i] == card)
      play (self, i);
}

/* It names no tile and no target. */
static void
copy_summary (CountdownDailyPage *self)
{
  static const char *const signs[] = { "⬜", "❌", "💡", "✅" };
  g_autoptr (GDateTime) time = countdown_day_to_date_time (self->day);
  g_autofree char *date = g_date_time_format (time, "%F");
  g_autoptr (GString) text = g_string_new (NULL);
  guint n_solved = 0;

  g_string_printf (text, _ ("Numbers Round Daily, %s"), date);
  g_string_append_c (text, '\n');
  for (guint i = 0; i < COUNTDOWN_N_DAILY_BOARDS; i++)
    {
      g_string_append (text, signs[self->results[i].outcome]);
      n_solved += self->results[i].outcome == COUNTDOWN_OUTCOME_SOLVED;
    }
  g_string_append_printf (text, " %u/%d", n_solved, COUNTDOWN_N_DAILY_BOARDS);
  countdown_copy (self, text->str, _ ("Summary copied"));
}

static void
on_copy (CountdownDailyPage *self)
{
  if (self->day != 0)
    copy_summary (self);
}

static CountdownScheduler *
get_scheduler (CountdownDailyPage *self)
{
  return countdown_profile_get_scheduler (countdown_page_get_profile (self));
}

/* A page that shows today goes on showing today. */
static void
follow_date (gpointer user_data)
{
  CountdownDailyPage *self = user_data;
  g_autoptr (GDateTime) now = countdown_scheduler_get_now (get_scheduler (self));
  CountdownDay today = countdown_day_of (now);

  self->date_check_id = countdown_scheduler_add (
      get_scheduler (self), DATE_CHECK - g_date_time_get_second (now) * G_TIME_SPAN_SECOND,
      follow_date, self);
  if (self->day != 0 && self->today == today)
    return;
  if (self->day == 0 || self->day == self->today)
    self->day = today;
  self->today = today;
  update (self);
}

static void
on_store_changed (CountdownDailyPage *self)
{
  if (self->day != 0)
    update (self);
}

static void
countdown_daily_page_setup (CountdownPage *page)
{
  g_signal_connect_object (countdown_page_get_store (page), "changed",
                           G_CALLBACK (on_store_changed), page, G_CONNECT_SWAPPED);
}

static void
countdown_daily_page_enter (CountdownPage *page)
{
  CountdownDailyPage *self = COUNTDOWN_DAILY_PAGE (page);

  countdown_scheduler_clear (get_scheduler (self), &self->date_check_id);
  follow_date (self);
  update (self);
  gtk_widget_grab_focus (self->next < COUNTDOWN_N_DAILY_BOARDS ? GTK_WIDGET (self->play_button)
                                                               : self->copy_button);
}

static void
countdown_daily_page_leave (CountdownPage *page)
{
  CountdownDailyPage *self = COUNTDOWN_DAILY_PAGE (page);

  countdown_scheduler_clear (get_scheduler (self), &self->date_check_id);
  self->day = 0;
}

static void
countdown_daily_page_class_init (CountdownDailyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CountdownPageClass *page_class = COUNTDOWN_PAGE_CLASS (klass);

  page_class->setup = countdown_daily_page_setup;
  page_class->enter = countdown_daily_page_enter;
  page_class->leave = countdown_daily_page_leave;

  g_type_ensure (COUNTDOWN_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-daily-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownDailyPage, earlier);
  gtk_widget_class_bind_template_child (widget_class, CountdownDailyPage, date);
  gtk_widget_class_bind_template_child (widget_class, CountdownDailyPage, later);
  gtk_widget_class_bind_template_child (widget_class, CountdownDailyPage, streak);
  gtk_widget_class_bind_template_child (widget_class, CountdownDailyPage, copy_button);
  gtk_widget_class_bind_template_child (widget_class, CountdownDailyPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, CountdownDailyPage, boards);
  gtk_widget_class_bind_template_callback (widget_class, on_earlier);
  gtk_widget_class_bind_template_callback (widget_class, on_later);
  gtk_widget_class_bind_template_callback (widget_class, on_copy);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
}

static void
countdown_daily_page_init (CountdownDailyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < COUNTDOWN_N_DAILY_BOARDS; i++)
    {
      g_autofree char *title = g_strdup_printf (
          ngettext ("Board %u · %u step", "Board %u · %u steps", countdown_daily_get_steps (i)),
          i + 1, countdown_daily_get_steps (i));

      self->cards[i] = countdown_mode_card_add (self->boards, NULL, "", title, "");
      g_signal_connect_object (self->cards[i], "clicked", G_CALLBACK (on_board), self,
                               G_CONNECT_SWAPPED);
    }
}
