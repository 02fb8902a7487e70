/* SPDX-License-Identifier: MIT */

/* A match over several rounds: choose, play, declare, prove, score. Emits "changed" for each. */

#include "config.h"

#include "game/match/countdown-match.h"

#include "core/coach/countdown-opponent.h"
#include "core/deal/countdown-dealer.h"
#include "core/rules/countdown-working.h"
#include "core/solver/countdown-search.h"
#include "core/text/countdown-link.h"

struct _CountdownMatch
{
  GObject parent_instance;

  CountdownMatchPlan plan;
  CountdownScheduler *scheduler;
  GRand *rand;
  CountdownMatchPhase phase;
  GArray *sheets; /* The last is this round's. */
  CountdownRound *round;
  CountdownWorkbench *proof;
};

enum
{
  CHANGED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CountdownMatch, countdown_match, G_TYPE_OBJECT)

static CountdownSheet *
get_sheet (CountdownMatch *self)
{
  return &g_array_index (self->sheets, CountdownSheet, self->sheets->len - 1);
}

static gboolean
is_human (CountdownMatch *self, guint index)
{
  return self->plan.contestants[index].computer == COUNTDOWN_OPPONENT_NONE;
}

static void
enter (CountdownMatch *self, CountdownMatchPhase phase)
{
  self->phase = phase;
  g_signal_emit (self, signals[CHANGED], 0);
}

static void
begin_round (CountdownMatch *self)
{
  CountdownSheet sheet = { 0 };

  for (guint i = 0; i < self->plan.n_contestants; i++)
    sheet.entries[i].plays = self->sheets->len < self->plan.n_rounds ||
                             countdown_match_is_leader (self, i);
  g_array_append_val (self->sheets, sheet);
  enter (self, COUNTDOWN_MATCH_CHOOSING);
}

static void
on_proved (CountdownMatch *self)
{
  countdown_match_judge (self, TRUE);
}

static void
call_next_prover (CountdownMatch *self)
{
  guint prover = countdown_sheet_find_prover (get_sheet (self));
  CountdownBoard board = get_sheet (self)->board;

  g_clear_object (&self->proof);
  if (prover != COUNTDOWN_NOBODY)
    {
      board.target = get_sheet (self)->entries[prover].declared;
      self->proof = countdown_workbench_new_for_proof (&board);
      g_signal_connect_object (self->proof, "solved", G_CALLBACK (on_proved), self,
                               G_CONNECT_SWAPPED);
    }
  enter (self, prover != COUNTDOWN_NOBODY ? COUNTDOWN_MATCH_PROVING : COUNTDOWN_MATCH_SCORED);
}

static void
on_round_finished (CountdownMatch *self)
{
  const CountdownWorking *working = countdown_round_get_result (self->round)->player.working;

  if (self->plan.on_paper)
    {
      enter (self, COUNTDOWN_MATCH_DECLARING);
      return;
    }

  get_sheet (self)->entries[0] =
      (CountdownEntry){ TRUE, working != NULL ? countdown_working_get_value (working).numerator : 0,
                        COUNTDOWN_PROOF_HELD };
  call_next_prover (self);
}

static void
countdown_match_finalize (GObject *object)
{
  CountdownMatch *self = COUNTDOWN_MATCH (object);

  g_object_unref (self->scheduler);
  g_rand_free (self->rand);
  g_array_unref (self->sheets);
  g_clear_object (&self->round);
  g_clear_object (&self->proof);

  G_OBJECT_CLASS (countdown_match_parent_class)->finalize (object);
}

static void
countdown_match_class_init (CountdownMatchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = countdown_match_finalize;

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
countdown_match_init (CountdownMatch *self)
{
  self->sheets = g_array_new (FALSE, FALSE, sizeof (CountdownSheet));
}

CountdownMatch *
countdown_match_new (const CountdownMatchPlan *plan, guint32 seed, CountdownScheduler *scheduler)
{
  CountdownMatch *self = g_object_new (COUNTDOWN_TYPE_MATCH, NULL);

  self->plan = *plan;
  self->scheduler = g_object_ref (scheduler);
  self->rand = g_rand_new_with_seed (seed);
  begin_round (self);
  return self;
}

static gboolean
has_human_playing (CountdownMatch *self)
{
  for (guint i = 0; i < self->plan.n_contestants; i++)
    if (get_sheet (self)->entries[i].plays && is_human (self, i))
      return TRUE;
  return FALSE;
}

/* Plays this round on @board. The view begins the round, as it does any other. */
void
countdown_match_play (CountdownMatch *self, const CountdownBoard *board)
{
  g_autoptr (CountdownSearch) search = countdown_search_new_for_board (board);
  CountdownSheet *sheet = get_sheet (self);

  if (self->phase != COUNTDOWN_MATCH_CHOOSING)
    return;

  sheet->board = *board;
  for (guint i = 0; i < self->plan.n_contestants; i++)
    {
      CountdownWorking working;

      if (!is_human (self, i) &&
          countdown_opponent_play (self->plan.contestants[i].computer, search,
                                   g_rand_int (self->rand), &working))
        sheet->entries[i] = (CountdownEntry){ sheet->entries[i].plays,
                                              countdown_working_get_value (&working).numerator,
                                              COUNTDOWN_PROOF_HELD };
    }

  if (!has_human_playing (self))
    {
      call_next_prover (self);
      return;
    }

  g_clear_object (&self->round);
  self->round = countdown_round_new (&(CountdownSetup){ *board, self->plan.seconds }, NULL,
                                     self->scheduler);
  g_signal_connect_object (self->round, "finished", G_CALLBACK (on_round_finished), self,
                           G_CONNECT_SWAPPED);
  enter (self, COUNTDOWN_MATCH_PLAYING);
}

void
countdown_match_deal (CountdownMatch *self, int n_large)
{
  CountdownBoard board = countdown_deal (self->plan.rules, n_large, self->rand);

  countdown_match_play (self, &board);
}

/* Takes a value for each human, in order, with 0 for none. */
void
countdown_match_declare (CountdownMatch *self, const guint *values)
{
  if (self->phase != COUNTDOWN_MATCH_DECLARING)
    return;

  for (guint i = 0; i < self->plan.n_contestants; i++)
    if (is_human (self, i))
      {
        get_sheet (self)->entries[i].declared = values[i];
        get_sheet (self)->entries[i].proof = COUNTDOWN_PROOF_PENDING;
      }
  call_next_prover (self);
}

/* The host's word on the proof that is due. */
void
countdown_match_judge (CountdownMatch *self, gboolean holds)
{
  if (self->phase != COUNTDOWN_MATCH_PROVING)
    return;

  get_sheet (self)->entries[countdown_sheet_find_prover (get_sheet (self))].proof =
      holds ? COUNTDOWN_PROOF_HELD : COUNTDOWN_PROOF_FAILED;
  call_next_prover (self);
}

gboolean
countdown_match_can_correct (CountdownMatch *self)
{
  return self->plan.on_paper && self->phase >= COUNTDOWN_MATCH_PROVING && has_human_playing (self);
}

/* Goes back to this round's declarations. Its proofs are heard again. */
void
countdown_match_correct (CountdownMatch *self)
{
  if (countdown_match_can_correct (self))
    enter (self, COUNTDOWN_MATCH_DECLARING);
}

guint
countdown_match_count_leaders (CountdownMatch *self)
{
  guint count = 0;

  for (guint i = 0; i < self->plan.n_contestants; i++)
    count += countdown_match_is_leader (self, i);
  return count;
}

/* Whether the round just scored was the last. A tie for the lead calls for another. */
gboolean
countdown_match_is_decided (CountdownMatch *self)
{
  return self->phase >= COUNTDOWN_MATCH_SCORED && self->sheets->len >= self->plan.n_rounds &&
         countdown_match_count_leaders (self) == 1;
}

void
countdown_match_continue (CountdownMatch *self)
{
  if (self->phase != COUNTDOWN_MATCH_SCORED)
    return;
  if (countdown_match_is_decided (self))
    enter (self, COUNTDOWN_MATCH_OVER);
  else
    begin_round (self);
}

guint
countdown_match_get_total (CountdownMatch *self, guint index)
{
  guint total = 0;

  /* The computers have declared from the start, but it is a secret until the round is scored. */
  for (guint i = 0; i + (self->phase < COUNTDOWN_MATCH_SCORED) < self->sheets->len; i++)
    total += countdown_sheet_get_points (countdown_match_get_sheet (self, i), index);
  return total;
}

gboolean
countdown_match_is_leader (CountdownMatch *self, guint index)
{
  for (guint i = 0; i < self->plan.n_contestants; i++)
    if (countdown_match_get_total (self, i) > countdown_match_get_total (self, index))
      return FALSE;
  return TRUE;
}

/* The choice of large tiles goes round those who play. */
guint
countdown_match_get_chooser (CountdownMatch *self)
{
  guint chooser = (self->sheets->len - 1) % self->plan.n_contestants;

  while (!get_sheet (self)->entries[chooser].plays)
    chooser = (chooser + 1) % self->plan.n_contestants;
  return chooser;
}

CountdownMatchPhase
countdown_match_get_phase (CountdownMatch *self)
{
  return self->phase;
}

const CountdownMatchPlan *
countdown_match_get_plan (CountdownMatch *self)
{
  return &self->plan;
}

const char *
countdown_match_get_name (CountdownMatch *self, guint index)
{
  return self->plan.contestants[index].name.text;
}

/* Counts the rounds begun, this one too. */
guint
countdown_match_count_rounds (CountdownMatch *self)
{
  return self->sheets->len;
}

const CountdownSheet *
countdown_match_get_sheet (CountdownMatch *self, guint index)
{
  return &g_array_index (self->sheets, CountdownSheet, index);
}

const CountdownSheet *
countdown_match_get_last_sheet (CountdownMatch *self)
{
  return get_sheet (self);
}

CountdownRound *
countdown_match_get_round (CountdownMatch *self)
{
  return self->round;
}

/* The workbench of the proof that is due. Its target is the declared value. */
CountdownWorkbench *
countdown_match_get_proof (CountdownMatch *self)
{
  return self->proof;
}
