/* SPDX-License-Identifier: MIT */

/* Shows the state of a tutor, and passes on what the learner does. */

#include "config.h"

#include "ui/pages/learn/countdown-lesson-view.h"

#include <glib/gi18n.h>

#include "ui/pages/learn/countdown-introduction.h"
#include "ui/pages/learn/countdown-lesson-marks.h"
#include "ui/pages/learn/countdown-lesson-words.h"
#include "ui/widgets/countdown-board-strip.h"
#include "ui/widgets/countdown-card.h"
#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-picture-view.h"
#include "ui/widgets/countdown-thought-list.h"
#include "ui/widgets/countdown-widget-utils.h"

struct _CountdownLessonView
{
  GtkBox parent_instance;

  GtkBox *chips;
  GtkLabel *title;
  CountdownBoardStrip *strip;
  GtkScrolledWindow *scroller;
  AdwBin *introduction;
  GtkWidget *work;
  CountdownPictureView *picture;
  CountdownThoughtList *thoughts;
  GtkWidget *test;
  GtkBox *stars;
  GtkLabel *standing;
  GtkLabel *prompt;
  GtkEditable *entry;
  GtkLabel *remark;
  GtkBox *outcomes;
  GtkButton *other_button;
  GtkButton *main_button;

  CountdownTutor *tutor;
};

G_DEFINE_FINAL_TYPE (CountdownLessonView, countdown_lesson_view, GTK_TYPE_BOX)

static const CountdownLessonState *
get_state (CountdownLessonView *self)
{
  return countdown_tutor_get_state (self->tutor);
}

static gboolean
is_asking (const CountdownLessonState *state)
{
  return state->stage == COUNTDOWN_STAGE_HELPED && state->phase == COUNTDOWN_LESSON_THINKING;
}

static void
show_chips (CountdownLessonView *self, const CountdownLessonState *state)
{
  guint n_done = countdown_tutor_get_progress (self->tutor).stages_done;
  GtkWidget *chip = gtk_widget_get_first_child (GTK_WIDGET (self->chips));

  for (guint i = 0; chip != NULL; i++, chip = gtk_widget_get_next_sibling (chip))
    {
      GtkWidget *tick = gtk_widget_get_first_child (gtk_button_get_child (GTK_BUTTON (chip)));

      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (chip), i == state->stage);
      gtk_widget_set_visible (tick, i < n_done);
      countdown_set_css_class (chip, "done", i < n_done);
    }
}

static void
show_introduction (CountdownLessonView *self, const CountdownLessonState *state)
{
  gboolean shown = state->stage == COUNTDOWN_STAGE_SEE && state->phase == COUNTDOWN_LESSON_OPENING;

  adw_bin_set_child (
      self->introduction,
      shown ? countdown_introduction_new (countdown_syllabus_get_chapter (state->idea)) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->introduction), shown);
}

static void
show_work (CountdownLessonView *self, const CountdownLessonState *state)
{
  CountdownExplanation telling = countdown_tutor_get_telling (self->tutor);
  gboolean shown = telling.n_thoughts > 0;
  gboolean has_picture = telling.picture.kind != COUNTDOWN_PICTURE_NONE;

  gtk_widget_set_visible (GTK_WIDGET (self->strip), shown);
  gtk_widget_set_visible (self->work, shown);
  if (!shown)
    return;

  countdown_board_strip_show (self->strip, &telling.working.board);
  countdown_picture_view_show (self->picture, &telling.picture,
                               countdown_tutor_veils_picture (self->tutor));
  countdown_thought_list_show (self->thoughts, &telling, state->n_shown);
  gtk_widget_set_valign (self->work, has_picture ? GTK_ALIGN_FILL : GTK_ALIGN_CENTER);
  countdown_set_css_class (self->work, "words-only", !has_picture);
}

static void
show_test (CountdownLessonView *self, const CountdownLessonState *state)
{
  g_autofree char *standing = countdown_describe_test (self->tutor);

  gtk_widget_set_visible (self->test, state->stage == COUNTDOWN_STAGE_ALONE);
  countdown_show_stars (self->stars, countdown_tutor_count_stars (self->tutor));
  gtk_label_set_text (self->standing, standing);
}

static void
show_question (CountdownLessonView *self, const CountdownLessonState *state)
{
  g_autofree char *prompt = countdown_describe_prompt (self->tutor);
  gboolean wrong = state->reply == COUNTDOWN_REPLY_WRONG;

  gtk_widget_set_visible (GTK_WIDGET (self->prompt), prompt != NULL);
  countdown_label_set_with_sums (self->prompt, prompt != NULL ? prompt : "");
  countdown_set_css_class (self->prompt, "solved", state->phase != COUNTDOWN_LESSON_THINKING);
  gtk_widget_set_visible (GTK_WIDGET (self->entry), is_asking (state));
  countdown_set_css_class (self->entry, "faulty", wrong);
  if (wrong)
    gtk_editable_select_region (self->entry, 0, -1);
  else
    gtk_editable_set_text (self->entry, "");

  /* It keeps its line while empty, so that the entry does not jump. */
  gtk_widget_set_visible (GTK_WIDGET (self->remark), state->stage == COUNTDOWN_STAGE_HELPED);
  countdown_label_set_with_sums (self->remark, state->remark != NULL ? state->remark : "");
  countdown_set_css_class (self->remark, "exact", state->reply == COUNTDOWN_REPLY_RIGHT);
}

static void
label_or_hide (GtkButton *button, const char *label)
{
  gtk_widget_set_visible (GTK_WIDGET (button), label != NULL);
  if (label == NULL)
    return;

  gtk_label_set_text (GTK_LABEL (gtk_button_get_child (button)), label);
  countdown_set_accessible_name (button, label);
}

static void
show_footer (CountdownLessonView *self, const CountdownLessonState *state)
{
  gtk_widget_set_visible (GTK_WIDGET (self->outcomes), state->stage != COUNTDOWN_STAGE_SEE);
  countdown_show_outcomes (self->outcomes, state->outcomes, state->n_boards_done);
  label_or_hide (self->other_button,
                 is_asking (state) ? _ ("Show Me") : countdown_name_repeat (state));
  label_or_hide (self->main_button, countdown_name_next_step (self->tutor));
}

static void
update (CountdownLessonView *self)
{
  const CountdownLessonState *state = get_state (self);

  gtk_label_set_text (self->title, countdown_idea_get_name (state->idea));
  show_chips (self, state);
  show_introduction (self, state);
  show_work (self, state);
  show_test (self, state);
  show_question (self, state);
  show_footer (self, state);
}

/* The newest thought is at the end. All else is read from the top. */
static gboolean
scroll (GtkWidget *widget, GdkFrameClock *frame_clock, gpointer user_data)
{
  CountdownLessonView *self = COUNTDOWN_LESSON_VIEW (widget);
  GtkAdjustment *adjustment = gtk_scrolled_window_get_vadjustment (self->scroller);

  gtk_adjustment_set_value (adjustment, get_state (self)->n_shown > 0 ? G_MAXINT : 0);
  return G_SOURCE_REMOVE;
}

static void
queue_scroll (CountdownLessonView *self)
{
  if (self->tutor != NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll, NULL, NULL);
}

static void
focus_and_say (CountdownLessonView *self, gboolean whole)
{
  g_autofree char *news = countdown_describe_lesson (self->tutor, whole);

  gtk_widget_grab_focus (is_asking (get_state (self)) ? GTK_WIDGET (self->entry)
                                                      : GTK_WIDGET (self->main_button));
  countdown_announce (self, news);
}

static void
on_changed (CountdownLessonView *self)
{
  gboolean in_sight = gtk_widget_get_mapped (GTK_WIDGET (self));

  /* Left to move the focus from a hidden widget, GTK 4.8 can leak that. */
  if (in_sight && gtk_widget_get_visible (GTK_WIDGET (self->entry)) != is_asking (get_state (self)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  update (self);
  queue_scroll (self);
  if (!in_sight)
    return;

  focus_and_say (self, FALSE);
  if (get_state (self)->reply == COUNTDOWN_REPLY_RIGHT)
    countdown_play_sound (self, is_asking (get_state (self)) ? "step" : "success");
}

static void
on_chip (CountdownLessonView *self, GtkWidget *chip)
{
  CountdownStage stage = COUNTDOWN_STAGE_SEE;

  while ((chip = gtk_widget_get_prev_sibling (chip)) != NULL)
    stage++;
  countdown_tutor_begin_stage (self->tutor, stage);
}

static void
on_reply (CountdownLessonView *self)
{
  countdown_tutor_reply (self->tutor, gtk_editable_get_text (self->entry));
}

static void
on_main (CountdownLessonView *self)
{
  countdown_tutor_go_on (self->tutor);
}

static void
on_other (CountdownLessonView *self)
{
  if (is_asking (get_state (self)))
    countdown_tutor_show_answer (self->tutor);
  else
    countdown_tutor_repeat (self->tutor);
}

static void
on_drill (CountdownLessonView *self)
{
  countdown_tutor_drill (self->tutor);
}

static void
countdown_lesson_view_finalize (GObject *object)
{
  g_clear_object (&COUNTDOWN_LESSON_VIEW (object)->tutor);

  G_OBJECT_CLASS (countdown_lesson_view_parent_class)->finalize (object);
}

static void
countdown_lesson_view_class_init (CountdownLessonViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = countdown_lesson_view_finalize;

  g_type_ensure (COUNTDOWN_TYPE_BOARD_STRIP);
  g_type_ensure (COUNTDOWN_TYPE_CARD);
  g_type_ensure (COUNTDOWN_TYPE_PICTURE_VIEW);
  g_type_ensure (COUNTDOWN_TYPE_THOUGHT_LIST);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-lesson-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, chips);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, title);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, strip);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, scroller);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, introduction);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, work);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, picture);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, thoughts);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, test);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, stars);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, standing);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, prompt);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, entry);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, remark);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, outcomes);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, other_button);
  gtk_widget_class_bind_template_child (widget_class, CountdownLessonView, main_button);
  gtk_widget_class_bind_template_callback (widget_class, on_drill);
  gtk_widget_class_bind_template_callback (widget_class, on_main);
  gtk_widget_class_bind_template_callback (widget_class, on_other);
  gtk_widget_class_bind_template_callback (widget_class, on_reply);
}

static GtkWidget *
add_chip (CountdownLessonView *self, CountdownStage stage, GtkWidget *group)
{
  const char *name = countdown_name_stage (stage);
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "halign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *chip = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", box, "group", group, NULL);

  gtk_box_append (box, gtk_image_new_from_icon_name ("object-select-symbolic"));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", name, "wrap", TRUE,
                                     "natural-wrap-mode", GTK_NATURAL_WRAP_NONE, NULL));
  countdown_set_accessible_name (chip, name);
  g_signal_connect_object (chip, "clicked", G_CALLBACK (on_chip), self, G_CONNECT_SWAPPED);
  gtk_box_append (self->chips, chip);
  return chip;
}

static void
countdown_lesson_view_init (CountdownLessonView *self)
{
  GtkWidget *chip = NULL;

  gtk_widget_init_template (GTK_WIDGET (self));
  countdown_keep_left_to_right (self->entry);
  for (guint i = 0; i < COUNTDOWN_N_STAGES; i++)
    chip = add_chip (self, i, chip);
  g_signal_connect_object (gtk_scrolled_window_get_vadjustment (self->scroller), "changed",
                           G_CALLBACK (queue_scroll), self, G_CONNECT_SWAPPED);
}

/* A view keeps to one tutor. */
void
countdown_lesson_view_set_tutor (CountdownLessonView *self, CountdownTutor *tutor)
{
  if (!g_set_object (&self->tutor, tutor))
    return;

  g_signal_connect_object (tutor, "changed", G_CALLBACK (on_changed), self, G_CONNECT_SWAPPED);
  update (self);
}

/* The history may have been reset since the view was last in sight. */
void
countdown_lesson_view_take_focus (CountdownLessonView *self)
{
  show_chips (self, get_state (self));
  show_test (self, get_state (self));
  focus_and_say (self, TRUE);
}
