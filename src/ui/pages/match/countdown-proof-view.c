/* SPDX-License-Identifier: MIT */

/* Where a player shows how they made what they declared. */

#include "config.h"

#include "ui/pages/match/countdown-proof-view.h"

#include <glib/gi18n.h>

#include "game/match/countdown-match-words.h"
#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-dial.h"
#include "ui/widgets/countdown-widget-utils.h"

struct _CountdownProofView
{
  GtkBox parent_instance;

  GtkLabel *prover;
  GtkLabel *last_verdict;
  CountdownWorkbenchView *workbench_view;
  CountdownDial *dial;
};

G_DEFINE_FINAL_TYPE (CountdownProofView, countdown_proof_view, GTK_TYPE_BOX)

static void
countdown_proof_view_class_init (CountdownProofViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (COUNTDOWN_TYPE_DIAL);
  g_type_ensure (COUNTDOWN_TYPE_WORKBENCH_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-proof-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownProofView, prover);
  gtk_widget_class_bind_template_child (widget_class, CountdownProofView, last_verdict);
  gtk_widget_class_bind_template_child (widget_class, CountdownProofView, workbench_view);
  gtk_widget_class_bind_template_child (widget_class, CountdownProofView, dial);
}

static void
countdown_proof_view_init (CountdownProofView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The proof before stays up while the next is heard. */
static void
show_last_verdict (CountdownProofView *self, CountdownMatch *match)
{
  const CountdownMatchState *state = countdown_match_get_state (match);
  const CountdownScorecard *scorecard = countdown_match_get_last_scorecard (match);
  g_autofree char *verdict = NULL;
  g_autofree char *steps = NULL;
  g_autofree char *text = NULL;
  CountdownWorking working;

  if (state->last_judged != COUNTDOWN_NOBODY)
    {
      verdict = countdown_describe_verdict (state, state->last_judged);
      if (countdown_scorecard_get_working (scorecard, state->last_judged, &working))
        steps = countdown_working_to_string (&working, " · ");
      text = g_strjoin (" · ", verdict, steps, NULL);
      countdown_set_css_class (self->last_verdict, "error",
                               scorecard->rows[state->last_judged].proof == COUNTDOWN_PROOF_FAILED);
    }
  countdown_label_set_or_hide (self->last_verdict, text);
}

static guint
get_declared (CountdownProofView *self)
{
  return countdown_workbench_get_working (
             countdown_workbench_view_get_workbench (self->workbench_view))
      ->board.target;
}

/* Returns what to announce. */
const char *
countdown_proof_view_show (CountdownProofView *self, CountdownMatch *match)
{
  g_autofree char *due = countdown_describe_proof_due (countdown_match_get_state (match));

  countdown_workbench_view_set_workbench (self->workbench_view, countdown_match_get_proof (match));
  gtk_label_set_text (self->prover, due);
  countdown_dial_set_target (self->dial, get_declared (self));
  show_last_verdict (self, match);
  return gtk_label_get_text (self->prover);
}

void
countdown_proof_view_doubt (CountdownProofView *self)
{
  g_autofree char *warning = g_strdup_printf (_ ("%u cannot be made from these tiles"),
                                              get_declared (self));

  countdown_label_set_or_hide (self->last_verdict, warning);
  countdown_set_css_class (self->last_verdict, "error", TRUE);
  countdown_announce (self, warning);
}

CountdownWorkbenchView *
countdown_proof_view_get_workbench_view (CountdownProofView *self)
{
  return self->workbench_view;
}
