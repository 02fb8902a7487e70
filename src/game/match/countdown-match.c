/* SPDX-License-Identifier: MIT */

/* A match in play. It turns what the players do into events, saves them, and keeps the round or the
 * proof that the state calls for. Emits "changed" for each new phase, prover or correction, and
 * "doubted" when a value that is being accepted cannot be made. */

#include "config.h"

#include "game/match/countdown-match.h"

#include <glib/gi18n.h>

#include "core/text/countdown-link.h"
#include "game/match/countdown-match-deal.h"
#include "game/match/countdown-match-events.h"
#include "game/modes/countdown-recorder.h"

struct _CountdownMatch
{
  GObject parent_instance;

  CountdownProfile *profile;
  CountdownMatchState *state;
  CountdownEventLog *log;
  GCancellable *dealing; /* NULL unless a board is on its way. */
  CountdownRound *round;
  CountdownRecord played; /* The last round on the workbench. It has no moves until there is one. */
  CountdownWorkbench *proof;
  GCancellable *checking; /* NULL unless the value of the proof is being looked for. */
  gboolean doubted;
  gboolean archived; /* And not in the place of the saved match. */
};

enum
{
  CHANGED,
  DOUBTED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CountdownMatch, countdown_match, G_TYPE_OBJECT)

static void
on_proved (CountdownMatch *self)
{
  countdown_match_judge (self, TRUE);
}

static void
call_off (GCancellable **cancellable)
{
  g_cancellable_cancel (*cancellable);
  g_clear_object (cancellable);
}

static void
update_proof (CountdownMatch *self)
{
  const CountdownScorecard *scorecard = countdown_match_get_last_scorecard (self);
  CountdownBoard board = scorecard->board;

  call_off (&self->checking);
  self->doubted = FALSE;
  if (self->proof != NULL)
    g_signal_handlers_disconnect_by_data (self->proof, self);
  g_clear_object (&self->proof);
  if (self->state->phase != COUNTDOWN_MATCH_PROVING)
    return;

  board.target = scorecard->rows[countdown_scorecard_find_prover (scorecard)].declared;
  self->proof = countdown_workbench_new_for_proof (&board);
  g_signal_connect_object (self->proof, "solved", G_CALLBACK (on_proved), self, G_CONNECT_SWAPPED);
}

/* A match that has ended stays in the archive, even if a correction reopens it, since the next
 * match replaces the one that is saved. It is saved too, to be resumed, unless another is. */
static void
save (CountdownMatch *self)
{
  CountdownStore *store = countdown_profile_get_store (self->profile);
  g_autofree char *other = self->archived ? countdown_match_describe_saved (store) : NULL;
  gboolean is_over = self->state->phase == COUNTDOWN_MATCH_OVER;

  if (is_over || countdown_match_archive_get_lines (store, self->state) != NULL)
    countdown_match_archive_keep (store, self->state, countdown_event_log_get_lines (self->log));
  if (is_over && !self->archived)
    countdown_event_log_unsave (self->log);
  self->archived = is_over || other != NULL;
  if (!self->archived)
    countdown_event_log_save (self->log);
}

/* Catches up with an event that has been entered. */
static void
follow (CountdownMatch *self)
{
  save (self);
  update_proof (self);
  g_signal_emit (self, signals[CHANGED], 0);
}

static char *
get_keys (const CountdownWorking *working)
{
  return working != NULL ? countdown_working_to_keys (working) : g_strdup ("");
}

static void
on_round_logged (CountdownMatch *self, const char *line)
{
  if (countdown_event_log_enter (self->log, "move", "(s)", line))
    save (self);
}

/* Thinking makes no moves, so each second is saved: killing the program wins no time. */
static void
save_time (CountdownMatch *self)
{
  gint64 elapsed = countdown_round_get_time_taken (self->round);

  if (elapsed > self->state->elapsed &&
      countdown_event_log_enter (self->log, "clock", "(x)", elapsed))
    save (self);
}

static void
on_round_finished (CountdownMatch *self)
{
  const CountdownDeclaration *player = &countdown_round_get_result (self->round)->player;
  guint64 value = player->working != NULL
                      ? (guint64) countdown_working_get_value (player->working).numerator
                      : player->unproved;
  g_autofree char *keys = get_keys (player->working);

  countdown_record_clear (&self->played);
  countdown_record_fill (&self->played, self->round);
  if (countdown_event_log_enter (self->log, player->unproved != 0 ? "unproved" : "finish", "(uts)",
                                 countdown_match_count_rounds (self), value, keys))
    follow (self);
}

static void
add_rivals (CountdownMatch *self)
{
  const CountdownMatchPlan *plan = &self->state->plan;
  const CountdownScorecardRow *rows = countdown_match_get_last_scorecard (self)->rows;

  for (guint i = 0; i < plan->n_contestants; i++)
    if (rows[i].plays && !countdown_match_plan_is_human (plan, i))
      countdown_round_add_rival (
          self->round, &(CountdownRival){ plan->contestants[i].computer, rows[i].declared });
}

/* A round of a match has no terms: it gives no hints, and counts in no statistics. */
static void
open_round (CountdownMatch *self)
{
  CountdownSetup setup = { countdown_match_get_last_scorecard (self)->board,
                           self->state->plan.seconds, .television = self->state->plan.television,
                           .house = self->state->plan.house };

  g_clear_object (&self->round);
  self->round = countdown_round_new (&setup, NULL, countdown_profile_get_scheduler (self->profile));
  if (setup.television)
    add_rivals (self);
  g_signal_connect_object (self->round, "logged", G_CALLBACK (on_round_logged), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->round, "finished", G_CALLBACK (on_round_finished), self,
                           G_CONNECT_SWAPPED);
}

static void
watch_clock (CountdownMatch *self)
{
  g_signal_connect_object (countdown_round_get_clock (self->round), "notify",
                           G_CALLBACK (save_time), self, G_CONNECT_SWAPPED);
}

static void
begin_round (CountdownMatch *self)
{
  open_round (self);
  watch_clock (self);
  countdown_round_begin (self->round, countdown_profile_get_round_flags (self->profile));
}

static void
restore_round (CountdownMatch *self)
{
  GPtrArray *moves = self->state->moves;

  open_round (self);
  countdown_round_restore (self->round, (const char *const *) moves->pdata, moves->len);
  countdown_round_catch_up (self->round, self->state->elapsed);
  watch_clock (self);
}

static void
countdown_match_dispose (GObject *object)
{
  CountdownMatch *self = COUNTDOWN_MATCH (object);

  countdown_match_pause (self);
  countdown_record_clear (&self->played);
  g_clear_object (&self->round);
  g_clear_object (&self->proof);

  G_OBJECT_CLASS (countdown_match_parent_class)->dispose (object);
}

static void
countdown_match_finalize (GObject *object)
{
  CountdownMatch *self = COUNTDOWN_MATCH (object);

  countdown_event_log_free (self->log);
  countdown_match_state_free (self->state);
  g_object_unref (self->profile);

  G_OBJECT_CLASS (countdown_match_parent_class)->finalize (object);
}

static void
countdown_match_class_init (CountdownMatchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = countdown_match_dispose;
  object_class->finalize = countdown_match_finalize;

  signals[CHANGED] = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[DOUBTED] = g_signal_new ("doubted", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void
countdown_match_init (CountdownMatch *self)
{
  self->state = countdown_match_state_new ();
}

static CountdownMatch *
match_new (CountdownProfile *profile)
{
  CountdownMatch *self = g_object_new (COUNTDOWN_TYPE_MATCH, NULL);

  self->profile = g_object_ref (profile);
  self->log = countdown_match_open_log (self->state, countdown_profile_get_store (profile));
  return self;
}

static CountdownMatch *
start (CountdownProfile *profile, const CountdownMatchPlan *plan, const char *series, guint number)
{
  g_autoptr (GDateTime)
      now = countdown_scheduler_get_now (countdown_profile_get_scheduler (profile));
  CountdownMatch *self = match_new (profile);

  countdown_event_log_enter (self->log, "set-up", "(ur)", countdown_profile_draw_seed (profile),
                             countdown_match_plan_serialize (plan));
  countdown_event_log_enter (self->log, "series", "(sux)", series, number,
                             g_date_time_to_unix (now));
  countdown_event_log_enter (self->log, "house", "(ubu)", plan->house.level,
                             plan->house.solvable_only, plan->house.scoring);
  if (plan->television)
    countdown_event_log_enter (self->log, "television", "()");
  for (guint i = 0; i < plan->n_contestants; i++)
    if (plan->contestants[i].has_left)
      countdown_event_log_enter (self->log, "attend", "(ub)", i, FALSE);
  follow (self);
  return self;
}

/* Starts a match with the remembered set-up, in place of any that is saved. */
CountdownMatch *
countdown_match_start (CountdownProfile *profile)
{
  CountdownMatchPlan plan = countdown_match_plan_load (profile);
  g_autofree char *series = g_uuid_string_random ();

  return start (profile, &plan, series, 0);
}

CountdownSeries
countdown_match_get_series (CountdownMatch *self)
{
  return countdown_match_archive_tally (countdown_profile_get_store (self->profile), self->state);
}

/* Starts the next match of the series, with the players as they are now. */
CountdownMatch *
countdown_match_start_rematch (CountdownMatch *self)
{
  g_autoptr (GPtrArray) series = countdown_match_archive_list (
      countdown_profile_get_store (self->profile), self->state->series);
  /* Only the newest knows everyone who has a win in the tally. */
  const CountdownMatchState *newest = series->len > 0 ? series->pdata[0] : self->state;

  return start (self->profile, &newest->plan, self->state->series,
                countdown_match_get_series (self).next_number);
}

static void
restore (CountdownMatch *self)
{
  update_proof (self);
  if (self->state->phase == COUNTDOWN_MATCH_PLAYING)
    restore_round (self);
}

/* Opens one of the matches that the archive lists. */
CountdownMatch *
countdown_match_reopen (CountdownProfile *profile, const CountdownMatchState *listed)
{
  CountdownMatch *self = match_new (profile);

  countdown_event_log_read (
      self->log, countdown_match_archive_get_lines (countdown_profile_get_store (profile), listed));
  self->archived = TRUE;
  restore (self);
  return self;
}

/* Returns the saved match, with any round in play paused, or NULL if there is none. */
CountdownMatch *
countdown_match_resume (CountdownProfile *profile)
{
  g_autoptr (CountdownMatch) self = match_new (profile);

  countdown_event_log_replay (self->log);
  if (!countdown_match_state_is_under_way (self->state))
    return NULL;

  restore (self);
  return g_steal_pointer (&self);
}

/* Returns the label of a button that resumes the saved match, or NULL if there is none. */
char *
countdown_match_describe_saved (CountdownStore *store)
{
  g_autoptr (CountdownMatchState) state = countdown_match_state_new ();
  g_autoptr (CountdownEventLog) log = countdown_match_open_log (state, store);

  countdown_event_log_replay (log);
  if (!countdown_match_state_is_under_way (state))
    return NULL;
  if (state->scorecards->len > state->plan.n_rounds)
    return g_strdup (_ ("Resume sudden death"));
  return g_strdup_printf (_ ("Resume round %u of %u"), state->scorecards->len,
                          state->plan.n_rounds);
}

/* Stops the clock, which saves the time that is left, and calls off a board that is on its way. */
void
countdown_match_pause (CountdownMatch *self)
{
  call_off (&self->dealing);
  call_off (&self->checking);
  if (self->round != NULL)
    countdown_round_pause (self->round);
}

static void
on_dealt (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GVariant) deal = countdown_match_deal_finish (result);
  CountdownMatch *self = user_data;

  if (deal == NULL)
    return;

  g_clear_object (&self->dealing);
  if (!countdown_event_log_enter (self->log, "deal", "r", deal))
    return;

  if (self->state->phase == COUNTDOWN_MATCH_PLAYING)
    begin_round (self);
  follow (self);
}

static void
order_board (CountdownMatch *self, const CountdownBoard *board, int n_large)
{
  if (self->state->phase != COUNTDOWN_MATCH_CHOOSING || self->dealing != NULL)
    return;

  self->dealing = g_cancellable_new ();
  countdown_match_deal_async (self->state, board, n_large,
                              countdown_profile_get_scheduler (self->profile), self->dealing,
                              on_dealt, self);
}

/* Plays this round on @board. It begins once the computers have had their turn. */
void
countdown_match_play (CountdownMatch *self, const CountdownBoard *board)
{
  order_board (self, board, 0);
}

void
countdown_match_deal (CountdownMatch *self, int n_large)
{
  order_board (self, NULL, n_large);
}

/* Takes a value at the index of each human, with 0 for none. */
void
countdown_match_declare (CountdownMatch *self, const guint *values)
{
  guint32 declared[COUNTDOWN_MAX_CONTESTANTS] = { 0 };
  const CountdownMatchPlan *plan = &self->state->plan;

  for (guint i = 0; i < plan->n_contestants; i++)
    if (countdown_match_plan_is_human (plan, i))
      declared[i] = values[i];
  if (countdown_event_log_enter (self->log, "declare", "(u@au)",
                                 countdown_match_count_rounds (self),
                                 g_variant_new_fixed_array (G_VARIANT_TYPE_UINT32, declared,
                                                            plan->n_contestants, sizeof *declared)))
    follow (self);
}

/* Saves one declaration while the others are still being heard. */
void
countdown_match_note (CountdownMatch *self, guint index, guint value)
{
  if (countdown_event_log_enter (self->log, "amend", "(uutb)", countdown_match_count_rounds (self),
                                 index, (guint64) value, FALSE))
    save (self);
}

/* Corrects what a human did in any @round, from 0. */
void
countdown_match_amend (CountdownMatch *self, guint round, guint index, guint value, gboolean failed)
{
  if (countdown_event_log_enter (self->log, "amend", "(uutb)", round + 1, index, (guint64) value,
                                 failed))
    follow (self);
}

void
countdown_match_join (CountdownMatch *self, const char *name)
{
  if (countdown_event_log_enter (self->log, "join", "(s)", name))
    follow (self);
}

void
countdown_match_rename (CountdownMatch *self, guint index, const char *name)
{
  if (countdown_event_log_enter (self->log, "rename", "(us)", index, name))
    follow (self);
}

void
countdown_match_set_present (CountdownMatch *self, guint index, gboolean present)
{
  if (countdown_event_log_enter (self->log, "attend", "(ub)", index, present))
    follow (self);
}

/* The host's word on the proof that is due. */
void
countdown_match_judge (CountdownMatch *self, gboolean holds)
{
  guint prover = countdown_scorecard_find_prover (countdown_match_get_last_scorecard (self));
  g_autofree char *keys = get_keys (
      self->proof != NULL ? countdown_workbench_get_working (self->proof) : NULL);

  if (countdown_event_log_enter (self->log, "judge", "(uubs)", countdown_match_count_rounds (self),
                                 prover, holds, keys))
    follow (self);
}

static void
on_checked (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) cancelled = NULL;
  gboolean can_be_made = countdown_match_check_finish (result, &cancelled);
  CountdownMatch *self = user_data;

  if (cancelled != NULL)
    return;

  g_clear_object (&self->checking);
  self->doubted = !can_be_made;
  if (can_be_made)
    countdown_match_judge (self, TRUE);
  else
    g_signal_emit (self, signals[DOUBTED], 0);
}

/* Accepts a proof that was read aloud. A value that cannot be made has to be accepted twice. */
void
countdown_match_accept (CountdownMatch *self)
{
  if (self->doubted)
    countdown_match_judge (self, TRUE);
  else if (self->proof != NULL && self->checking == NULL)
    {
      self->checking = g_cancellable_new ();
      countdown_match_check_async (&countdown_workbench_get_working (self->proof)->board,
                                   countdown_profile_get_scheduler (self->profile), self->checking,
                                   on_checked, self);
    }
}

/* Goes back to this round's declarations. Its proofs are heard again. */
void
countdown_match_correct (CountdownMatch *self)
{
  if (countdown_event_log_enter (self->log, "correct", "(u)", countdown_match_count_rounds (self)))
    follow (self);
}

void
countdown_match_continue (CountdownMatch *self)
{
  if (countdown_event_log_enter (self->log, "continue", "()"))
    follow (self);
}

gboolean
countdown_match_can_correct (CountdownMatch *self)
{
  return countdown_match_state_can_correct (self->state);
}

gboolean
countdown_match_is_decided (CountdownMatch *self)
{
  return countdown_match_state_is_decided (self->state);
}

guint
countdown_match_get_total (CountdownMatch *self, guint index)
{
  return countdown_match_state_get_total (self->state, index);
}

/* The choice of large tiles goes round those who play. Each rematch starts one further on. */
guint
countdown_match_get_chooser (CountdownMatch *self)
{
  guint players[COUNTDOWN_MAX_CONTESTANTS] = { 0 };
  guint n_players = 0;

  for (guint i = 0; i < self->state->plan.n_contestants; i++)
    if (countdown_match_get_last_scorecard (self)->rows[i].plays)
      players[n_players++] = i;
  return players[(self->state->number + countdown_match_count_rounds (self) - 1) %
                 MAX (n_players, 1)];
}

const CountdownMatchState *
countdown_match_get_state (CountdownMatch *self)
{
  return self->state;
}

CountdownMatchPhase
countdown_match_get_phase (CountdownMatch *self)
{
  return self->state->phase;
}

const CountdownMatchPlan *
countdown_match_get_plan (CountdownMatch *self)
{
  return &self->state->plan;
}

const char *
countdown_match_get_name (CountdownMatch *self, guint index)
{
  return self->state->plan.contestants[index].name.text;
}

/* Counts the rounds begun, this one too. */
guint
countdown_match_count_rounds (CountdownMatch *self)
{
  return self->state->scorecards->len;
}

const CountdownScorecard *
countdown_match_get_last_scorecard (CountdownMatch *self)
{
  return countdown_match_state_get_scorecard (self->state);
}

/* The easiest way to come closest on this round's board. NULL until the round is scored. */
const CountdownWorking *
countdown_match_get_answer (CountdownMatch *self)
{
  return self->state->phase >= COUNTDOWN_MATCH_SCORED && self->state->has_answer
             ? &self->state->answer
             : NULL;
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

/* The round that was just scored, or NULL if it was not played on the workbench. */
const CountdownRecord *
countdown_match_get_review (CountdownMatch *self)
{
  return self->state->phase == COUNTDOWN_MATCH_SCORED && !self->state->plan.on_paper &&
                 self->played.moves != NULL
             ? &self->played
             : NULL;
}
