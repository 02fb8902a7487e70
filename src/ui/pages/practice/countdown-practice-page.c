/* SPDX-License-Identifier: MIT */

/* The player's two ratings, and what to practise next. */

#include "config.h"

#include "ui/pages/practice/countdown-practice-page.h"

#include <glib/gi18n.h>

#include "core/coach/countdown-technique.h"
#include "core/rules/countdown-rules.h"
#include "game/modes/countdown-practice-mode.h"
#include "game/modes/countdown-profile.h"
#include "game/store/countdown-store.h"
#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-mode-card.h"
#include "ui/widgets/countdown-widget-utils.h"
#include "ui/widgets/countdown-words.h"

struct _CountdownPracticePage
{
  CountdownPage parent_instance;

  GtkLabel *rating;
  GtkLabel *status;
  GtkWidget *play_button;
  GtkLabel *hand_rating;
  GtkLabel *hand_status;
  GtkWidget *techniques;
  CountdownModeCard *cards[COUNTDOWN_N_TECHNIQUES];
};

G_DEFINE_FINAL_TYPE (CountdownPracticePage, countdown_practice_page, COUNTDOWN_TYPE_PAGE)

static void
practise (CountdownPracticePage *self, CountdownRulesId rules, CountdownIdea idea)
{
  CountdownDrill drill = { countdown_rules_get (rules), idea, COUNTDOWN_ANY_LARGE };

  countdown_page_play (self,
                       countdown_practice_mode_new (countdown_page_get_profile (self), &drill));
}

static void
on_any (CountdownPracticePage *self)
{
  practise (self, COUNTDOWN_RULES_CLASSIC, COUNTDOWN_ANY_IDEA);
}

static void
on_hands (CountdownPracticePage *self)
{
  practise (self, COUNTDOWN_RULES_24, COUNTDOWN_ANY_IDEA);
}

static void
on_technique (CountdownPracticePage *self, CountdownModeCard *card)
{
  for (guint i = 0; i < COUNTDOWN_N_TECHNIQUES; i++)
    if (self->cards[i] == card)
      practise (self, COUNTDOWN_RULES_CLASSIC, i);
}

static void
show_rating (CountdownPracticePage *self,
             CountdownRulesId rules,
             GtkLabel *figure,
             GtkLabel *status)
{
  guint n_due = countdown_store_count_due (
      countdown_page_get_store (self), countdown_rules_get (rules), COUNTDOWN_ANY_IDEA,
      countdown_profile_get_today (countdown_page_get_profile (self)));

  countdown_label_printf (
      figure, "%.0f",
      countdown_store_get_rating (countdown_page_get_store (self), countdown_rules_get (rules))
          .rating);
  if (n_due > 0)
    countdown_label_printf (
        status, ngettext ("%u missed board is due again", "%u missed boards are due again", n_due),
        n_due);
  else
    gtk_label_set_text (status, _ ("Your rating. Boards are dealt to match it"));
}

static void
update (CountdownPracticePage *self)
{

  show_rating (self, COUNTDOWN_RULES_CLASSIC, self->rating, self->status);
  show_rating (self, COUNTDOWN_RULES_24, self->hand_rating, self->hand_status);
}

static void
countdown_practice_page_setup (CountdownPage *page)
{
  g_signal_connect_object (countdown_page_get_store (page), "changed", G_CALLBACK (update), page,
                           G_CONNECT_SWAPPED);
}

static void
countdown_practice_page_enter (CountdownPage *page)
{
  update (COUNTDOWN_PRACTICE_PAGE (page));
  gtk_widget_grab_focus (COUNTDOWN_PRACTICE_PAGE (page)->play_button);
}

static void
countdown_practice_page_class_init (CountdownPracticePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  CountdownPageClass *page_class = COUNTDOWN_PAGE_CLASS (klass);

  page_class->setup = countdown_practice_page_setup;
  page_class->enter = countdown_practice_page_enter;

  g_type_ensure (COUNTDOWN_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class, COUNTDOWN_RESOURCE_PATH
                                               "/countdown-practice-page.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownPracticePage, rating);
  gtk_widget_class_bind_template_child (widget_class, CountdownPracticePage, status);
  gtk_widget_class_bind_template_child (widget_class, CountdownPracticePage, play_button);
  gtk_widget_class_bind_template_child (widget_class, CountdownPracticePage, hand_rating);
  gtk_widget_class_bind_template_child (widget_class, CountdownPracticePage, hand_status);
  gtk_widget_class_bind_template_child (widget_class, CountdownPracticePage, techniques);
  gtk_widget_class_bind_template_callback (widget_class, on_any);
  gtk_widget_class_bind_template_callback (widget_class, on_hands);
}

static void
countdown_practice_page_init (CountdownPracticePage *self)
{
  static const char *const emblems[COUNTDOWN_N_TECHNIQUES] = { "≈", "( )", "×", "÷", "↑↓", "+" };

  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < COUNTDOWN_N_TECHNIQUES; i++)
    {
      self->cards[i] = countdown_mode_card_add (self->techniques, NULL, emblems[i],
                                                countdown_idea_get_name (i), "");
      g_signal_connect_object (self->cards[i], "clicked", G_CALLBACK (on_technique), self,
                               G_CONNECT_SWAPPED);
    }
}
