/* SPDX-License-Identifier: MIT */

/* The card of one Daily board. Its target is hidden until it has been played. */

#include "config.h"

#include "ui/pages/daily/countdown-daily-board.h"

#include <glib/gi18n.h>

#include "ui/widgets/countdown-outcomes.h"
#include "ui/widgets/countdown-widget-utils.h"

struct _CountdownDailyBoard
{
  GtkButton parent_instance;

  GtkLabel *target;
  GtkBox *outcome;
  GtkLabel *title;
  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE (CountdownDailyBoard, countdown_daily_board, GTK_TYPE_BUTTON)

static void
countdown_daily_board_class_init (CountdownDailyBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-daily-board.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownDailyBoard, target);
  gtk_widget_class_bind_template_child (widget_class, CountdownDailyBoard, outcome);
  gtk_widget_class_bind_template_child (widget_class, CountdownDailyBoard, title);
  gtk_widget_class_bind_template_child (widget_class, CountdownDailyBoard, detail);
}

static void
countdown_daily_board_init (CountdownDailyBoard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
show_unplayed (CountdownDailyBoard *self, guint number, gboolean started)
{
  guint n_steps = countdown_daily_get_steps (number);
  g_autofree char *steps = g_strdup_printf (ngettext ("%u step", "%u steps", n_steps), n_steps);
  g_autofree char *name = NULL;

  gtk_label_set_text (self->target, "?");
  countdown_label_printf (self->title, _ ("Board %u"), number + 1);
  gtk_label_set_text (self->detail, started ? _ ("Started") : steps);
  name = g_strdup_printf ("%s · %s", gtk_label_get_text (self->title),
                          gtk_label_get_text (self->detail));
  countdown_set_accessible_name (self, name);
}

static void
show_played (CountdownDailyBoard *self, guint number, const CountdownDailyResult *result)
{
  g_autofree char *time = result->time_taken >= 0
                              ? countdown_daily_describe_time (result->time_taken)
                              : NULL;
  g_autofree char *words = countdown_daily_describe_result (result);
  g_autofree char *name = g_strdup_printf (_ ("Board %u · Target %u · %s"), number + 1,
                                           result->target, words);

  countdown_label_printf (self->target, "%u", result->target);
  countdown_outcomes_show (self->outcome, &result->outcome, 1);
  /* Translators: short for points. There is room for about six letters. */
  countdown_label_printf (self->title, _ ("%u pts"), result->points);
  gtk_label_set_text (self->detail, time != NULL ? time : "");
  countdown_set_accessible_name (self, name);
}

/* A card always shows the same @number. */
void
countdown_daily_board_show (CountdownDailyBoard *self,
                            const CountdownDailySheet *sheet,
                            guint number)
{
  gboolean played = sheet->outcomes[number] != COUNTDOWN_OUTCOME_UNPLAYED;

  if (played)
    show_played (self, number, &sheet->results[number]);
  else
    show_unplayed (self, number, sheet->started[number]);
  gtk_widget_set_visible (GTK_WIDGET (self->outcome), played);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self),
                               played ? _ ("Play it again. Only the first try counts") : NULL);
  countdown_set_css_class (self, "revealed", played);
  countdown_set_css_class (self, "next", number == sheet->next);
}
