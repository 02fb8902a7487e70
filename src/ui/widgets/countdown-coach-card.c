/* SPDX-License-Identifier: MIT */

/* What the coach says of a round: the technique, where the player stood, and how to finish. */

#include "config.h"

#include "ui/widgets/countdown-coach-card.h"

#include "core/coach/countdown-advice.h"
#include "core/coach/countdown-technique.h"
#include "ui/widgets/countdown-widget-utils.h"

struct _CountdownCoachCard
{
  GtkBox parent_instance;

  GtkLabel *technique;
  GtkLabel *standing;
  GtkLabel *advice;
};

G_DEFINE_FINAL_TYPE (CountdownCoachCard, countdown_coach_card, GTK_TYPE_BOX)

static void
countdown_coach_card_class_init (CountdownCoachCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-coach-card.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownCoachCard, technique);
  gtk_widget_class_bind_template_child (widget_class, CountdownCoachCard, standing);
  gtk_widget_class_bind_template_child (widget_class, CountdownCoachCard, advice);
}

static void
countdown_coach_card_init (CountdownCoachCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
countdown_coach_card_show (CountdownCoachCard *self, const CountdownReview *review)
{
  g_autofree char *standing = countdown_review_describe (review);
  g_auto (CountdownAdvice) advice = { 0 };
  gboolean solvable = review->kind != COUNTDOWN_REVIEW_IMPOSSIBLE;

  if (solvable)
    advice = countdown_advise (&review->finish, review->n_kept);
  countdown_label_set_or_hide (
      self->technique,
      solvable ? countdown_technique_get_name (countdown_technique_of (&review->finish)) : NULL);
  gtk_label_set_text (self->standing, standing);
  countdown_label_set_or_hide (self->advice, advice.sentence);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  self->technique, self->standing, self->advice, NULL, -1);
}

/* Returns all that the card says, to be read out. */
char *
countdown_coach_card_get_text (CountdownCoachCard *self)
{
  return g_strjoin ("\n", gtk_label_get_text (self->technique), gtk_label_get_text (self->standing),
                    gtk_label_get_text (self->advice), NULL);
}
