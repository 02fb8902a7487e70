/* SPDX-License-Identifier: MIT */

/* Brings back a missed board if one is due, or else deals a rated one near the player's rating. */

#include "config.h"

#include "game/modes/countdown-practice-mode.h"

#include <glib/gi18n.h>

struct _CountdownPracticeMode
{
  CountdownMode parent_instance;

  CountdownDrill drill;
  double board_rating; /* If not 0, boards are of this rating, and do not move the player's. */
};

G_DEFINE_FINAL_TYPE (CountdownPracticeMode, countdown_practice_mode, COUNTDOWN_TYPE_MODE)

/* Boards aim this far below the player's rating, so that about three in five are solved. */
#define MARGIN 70

static gboolean
countdown_practice_mode_deal (CountdownMode *mode, GRand *rand, CountdownDeal *deal)
{
  CountdownPracticeMode *self = COUNTDOWN_PRACTICE_MODE (mode);
  CountdownProfile *profile = countdown_mode_get_profile (self);
  CountdownStore *store = countdown_profile_get_store (profile);
  const CountdownDrill *drill = &self->drill;
  CountdownDueBoard due;

  deal->setup.seconds = countdown_profile_get_seconds (profile, drill->rules);
  deal->heading = (CountdownRecord){ "practice", COUNTDOWN_COUNTS_FOR_RETURN };
  if (self->board_rating != 0)
    {
      CountdownAppraisal dealt;

      deal->setup.board = countdown_deal_at_rating (drill, self->board_rating, rand);
      countdown_appraise_board (&deal->setup.board, &dealt);
      deal->title = g_strdup (countdown_idea_get_name (countdown_idea_of (&dealt.easiest)));
    }
  else if (drill->n_large == COUNTDOWN_ANY_LARGE &&
           countdown_store_get_due (store, drill->rules, drill->idea,
                                    countdown_profile_get_today (profile), &due))
    {
      deal->setup.board = due.board;
      deal->heading.repeats = due.id;
      deal->title = g_strdup (_ ("Practice · a board you missed"));
    }
  else
    {
      deal->setup.board = countdown_deal_at_rating (
          drill, countdown_store_get_rating (store, drill->rules).rating - MARGIN, rand);
      deal->heading.counts |= COUNTDOWN_COUNTS_FOR_RATING;
      deal->title = g_strdup (_ ("Practice"));
    }
  return TRUE;
}

static void
countdown_practice_mode_class_init (CountdownPracticeModeClass *klass)
{
  COUNTDOWN_MODE_CLASS (klass)->deal = countdown_practice_mode_deal;
}

static void
countdown_practice_mode_init (CountdownPracticeMode *self)
{
}

CountdownMode *
countdown_practice_mode_new (CountdownProfile *profile, const CountdownDrill *drill)
{
  CountdownPracticeMode *self = countdown_mode_new (COUNTDOWN_TYPE_PRACTICE_MODE, profile);

  self->drill = *drill;
  return COUNTDOWN_MODE (self);
}

/* Deals boards with the idea of a board that has just been explained, and about as hard. They are
 * not rated, because the player has been told what to look for. */
CountdownMode *
countdown_practice_mode_new_like (CountdownProfile *profile, const CountdownAppraisal *board)
{
  const CountdownRules *rules = board->easiest.board.rules;
  CountdownMode *self = countdown_practice_mode_new (
      profile,
      &(CountdownDrill){ rules, countdown_idea_of (&board->easiest), COUNTDOWN_ANY_LARGE });

  COUNTDOWN_PRACTICE_MODE (self)->board_rating = MAX (
      countdown_board_rating (rules, board->difficulty), 1);
  return self;
}
