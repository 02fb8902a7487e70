/* SPDX-License-Identifier: MIT */

/* The words for where a lesson stands. */

#include "config.h"

#include "ui/pages/learn/countdown-lesson-words.h"

#include <glib/gi18n.h>

#include "ui/pages/learn/countdown-introduction.h"
#include "ui/pages/learn/countdown-lesson-marks.h"
#include "ui/widgets/countdown-words.h"

const char *
countdown_name_stage (CountdownStage stage)
{
  const char *names[COUNTDOWN_N_STAGES] = { _ ("See it"), _ ("Try it with help"),
                                            _ ("On your own") };

  return names[stage];
}

/* Names the button that goes on, or returns NULL if only an answer does. */
const char *
countdown_name_next_step (CountdownTutor *tutor)
{
  const CountdownLessonState *state = countdown_tutor_get_state (tutor);
  gboolean seeing = state->stage == COUNTDOWN_STAGE_SEE;
  CountdownIdea next;

  switch (state->phase)
    {
    case COUNTDOWN_LESSON_OPENING:
      return seeing ? _ ("See an Example") : _ ("Play Three Boards");
    case COUNTDOWN_LESSON_THINKING:
      return seeing ? _ ("Next Thought") : NULL;
    case COUNTDOWN_LESSON_BOARD_DONE:
      return _ ("Next Board");
    case COUNTDOWN_LESSON_STAGE_DONE:
    default:
      if (state->stage != COUNTDOWN_STAGE_ALONE)
        return seeing ? _ ("Try It With Help") : _ ("Try It Alone");
      return countdown_tutor_find_next_lesson (tutor, &next) ? _ ("Next Lesson")
                                                             : _ ("Keep Practising");
    }
}

/* Names the button that repeats a finished stage, or returns NULL. */
const char *
countdown_name_repeat (const CountdownLessonState *state)
{
  if (state->phase != COUNTDOWN_LESSON_STAGE_DONE)
    return NULL;
  return state->stage == COUNTDOWN_STAGE_SEE ? _ ("Another Example") : _ ("Three More");
}

/* The question in hand, or the whole answer after the last, or NULL. An example only opens with a
 * question: after that, each of its thoughts leads to the next. */
char *
countdown_describe_prompt (CountdownTutor *tutor)
{
  const CountdownLessonState *state = countdown_tutor_get_state (tutor);
  const CountdownExplanation *explanation = &state->explanation;
  const CountdownThought *thought = countdown_tutor_get_question (tutor);

  if (thought != NULL)
    return state->stage == COUNTDOWN_STAGE_HELPED || state->n_shown == 0
               ? g_strdup (thought->question)
               : NULL;
  if (explanation->n_thoughts == 0)
    return NULL;
  return g_strdup_printf ("%s = %u", explanation->expression, explanation->working.board.target);
}

char *
countdown_describe_test (CountdownTutor *tutor)
{
  CountdownIdea next;

  if (countdown_tutor_get_state (tutor)->phase != COUNTDOWN_LESSON_STAGE_DONE)
    return g_strdup (_ ("Three boards, with no clock. Each one that you solve without a hint wins "
                        "a star."));
  if (countdown_tutor_find_next_lesson (tutor, &next))
    /* Translators: %s is the name of a lesson. */
    return g_strdup_printf (_ ("Lesson finished. Next comes “%s”."),
                            countdown_idea_get_name (next));
  return g_strdup (_ ("You have finished the whole course."));
}

/* Takes @line, which may be NULL. */
static void
add_line (GString *text, char *line)
{
  if (line != NULL)
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
  g_free (line);
}

/* What a screen reader says: the @whole state, or else only what its last change brought. */
char *
countdown_describe_lesson (CountdownTutor *tutor, gboolean whole)
{
  const CountdownLessonState *state = countdown_tutor_get_state (tutor);
  CountdownExplanation telling = countdown_tutor_get_telling (tutor);
  GString *text = g_string_new (whole ? NULL : state->remark);

  if (!whole && state->reply == COUNTDOWN_REPLY_WRONG)
    return g_string_free (text, FALSE);

  whole |= state->n_shown == 0;
  if (whole && state->n_boards_done == 0)
    add_line (text, g_strdup (countdown_idea_get_name (state->idea)));
  if (state->stage == COUNTDOWN_STAGE_ALONE)
    {
      add_line (text, countdown_describe_stars (countdown_tutor_count_stars (tutor)));
      add_line (text, countdown_describe_test (tutor));
    }
  else if (state->phase == COUNTDOWN_LESSON_OPENING)
    add_line (text, countdown_describe_introduction (countdown_syllabus_get_chapter (state->idea)));
  else if (whole)
    add_line (text, countdown_describe_board (&telling.working.board));
  for (guint i = whole ? 0 : state->n_shown - 1; i < state->n_shown; i++)
    add_line (text, g_strdup (telling.thoughts[i].text));
  add_line (text, countdown_describe_prompt (tutor));
  return g_string_free (text, FALSE);
}
