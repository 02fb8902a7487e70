/* SPDX-License-Identifier: MIT */

/* The rules of the 24 Arena: deal, race, accusation, proof and verdict, until one player is left.
 * Events record outcomes and their times, so nothing here solves, asks a bot or reads a clock. */

#include "config.h"

#include "game/arena/countdown-arena-state.h"

#include "core/text/countdown-link.h"

GRand *
countdown_arena_state_draw (const CountdownArenaState *state, guint hand, CountdownDraw draw)
{
  guint32 seeds[] = { state->seed, hand, draw };

  return g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
}

/* How long this phase may last, or 0 for no limit. */
gint64
countdown_arena_state_get_limit (const CountdownArenaState *state)
{
  if (state->phase == COUNTDOWN_ARENA_RACE)
    return COUNTDOWN_RACE_LENGTH;
  return state->phase == COUNTDOWN_ARENA_PROOF ? COUNTDOWN_PROOF_LENGTH : 0;
}

gboolean
countdown_arena_state_is_bot (const CountdownArenaState *state, guint seat)
{
  return state->lobby.seats[seat].kind != COUNTDOWN_SEAT_HUMAN;
}

/* Whether a hand has been dealt, and nobody has won. */
gboolean
countdown_arena_state_is_under_way (const CountdownArenaState *state)
{
  return state->table.n_hands > 0 && countdown_table_count_alive (&state->table) > 1;
}

static void
enter (CountdownArenaState *state, CountdownArenaPhase phase)
{
  state->phase = phase;
  state->elapsed = 0;
}

static void
note_true_buzzes (CountdownArenaState *state, gboolean claim_holds)
{
  CountdownTable *table = &state->table;
  CountdownClaim truth = state->solvable ? COUNTDOWN_CLAIM_24 : COUNTDOWN_CLAIM_IMPOSSIBLE;

  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    {
      CountdownPlayer *player = &table->players[i];
      gint64 time = MAX (player->buzz_time, 1);
      gboolean is_true = i == table->accused ? claim_holds
                                             : i != table->accuser && player->claim == truth;

      if (is_true && (player->fastest_true_buzz == 0 || time < player->fastest_true_buzz))
        player->fastest_true_buzz = time;
    }
}

static void
judge (CountdownArenaState *state, gboolean claim_holds)
{
  CountdownTable *table = &state->table;

  note_true_buzzes (state, claim_holds);
  table->loser = claim_holds ? table->accuser : table->accused;
  table->players[table->loser].lives--;
  table->players[table->accused].n_challenged++;
  table->players[table->accused].n_exposed += !claim_holds;
  table->players[table->accuser].n_caught += !claim_holds;
  enter (state, COUNTDOWN_ARENA_VERDICT);
}

static void
challenge (CountdownArenaState *state, guint seat)
{
  state->table.accused = seat;
  if (state->table.players[seat].claim == COUNTDOWN_CLAIM_IMPOSSIBLE)
    judge (state, !state->solvable);
  else
    enter (state, COUNTDOWN_ARENA_PROOF);
}

static void
call_accuser (CountdownArenaState *state)
{
  CountdownTable *table = &state->table;
  g_autoptr (GRand)
      rand = countdown_arena_state_draw (state, table->n_hands, COUNTDOWN_DRAW_ACCUSER);
  guint n_suspects = 0;
  guint suspect = COUNTDOWN_NO_SEAT;

  table->accuser = countdown_table_find_slowest (table, rand);
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    if (countdown_table_can_accuse (table, i))
      {
        suspect = i;
        n_suspects++;
      }

  if (n_suspects == 1)
    challenge (state, suspect);
  else
    enter (state, COUNTDOWN_ARENA_ACCUSATION);
}

static void
end_race (CountdownArenaState *state, gint64 time)
{
  state->race_time = time;
  if (countdown_table_count_thinking (&state->table) == countdown_table_count_alive (&state->table))
    enter (state, COUNTDOWN_ARENA_VERDICT);
  else
    call_accuser (state);
}

/* Returns FALSE if @time is not on this phase's clock. The last instant is left for "time-up". */
static gboolean
reach_time (CountdownArenaState *state, gint64 time)
{
  gint64 limit = countdown_arena_state_get_limit (state);

  if (limit == 0 || time < 0 || time > limit)
    return FALSE;

  state->elapsed = CLAMP (time, state->elapsed, limit - 1);
  return TRUE;
}

static gboolean
apply_set_up (gpointer data, GVariant *arguments)
{
  CountdownArenaState *state = data;
  g_autoptr (GVariant) lobby = g_variant_get_child_value (arguments, 1);

  if (countdown_table_count_alive (&state->table) > 0 ||
      !countdown_lobby_deserialize (&state->lobby, lobby))
    return FALSE;

  g_variant_get_child (arguments, 0, "u", &state->seed);
  for (guint i = 0; i < COUNTDOWN_MAX_SEATS; i++)
    if (state->lobby.seats[i].kind != COUNTDOWN_SEAT_EMPTY)
      state->table.players[i].lives = COUNTDOWN_LIVES;
  return TRUE;
}

static gboolean
apply_deal (gpointer data, GVariant *arguments)
{
  CountdownArenaState *state = data;
  const CountdownRules *rules = countdown_rules_get (COUNTDOWN_RULES_24);
  CountdownSetup setup;
  const char *link;
  gboolean solvable;

  g_variant_get (arguments, "(&sb)", &link, &solvable);
  if ((state->table.n_hands > 0 && state->phase != COUNTDOWN_ARENA_VERDICT) ||
      countdown_table_count_alive (&state->table) < COUNTDOWN_MIN_SEATS ||
      !countdown_link_parse (link, &setup, NULL) || setup.board.rules != rules ||
      setup.board.n_tiles != rules->n_tiles)
    return FALSE;

  countdown_table_deal (&state->table, &setup.board);
  countdown_working_init (&state->proof, &setup.board);
  state->solvable = solvable;
  state->n_bot_moves = 0;
  enter (state, COUNTDOWN_ARENA_DEALING);
  return TRUE;
}

static gboolean
apply_race (gpointer data, GVariant *arguments)
{
  CountdownArenaState *state = data;

  if (state->table.n_hands == 0 || state->phase != COUNTDOWN_ARENA_DEALING)
    return FALSE;

  enter (state, COUNTDOWN_ARENA_RACE);
  return TRUE;
}

static gboolean
apply_clock (gpointer data, GVariant *arguments)
{
  gint64 time;

  g_variant_get (arguments, "(x)", &time);
  return reach_time (data, time);
}

static gboolean
apply_buzz (gpointer data, GVariant *arguments)
{
  CountdownArenaState *state = data;
  guint seat;
  guint claim;
  gint64 time;

  g_variant_get (arguments, "(uux)", &seat, &claim, &time);
  if (state->phase != COUNTDOWN_ARENA_RACE || seat >= COUNTDOWN_MAX_SEATS ||
      claim >= COUNTDOWN_N_CLAIMS || !countdown_player_is_thinking (&state->table.players[seat]) ||
      !reach_time (state, time))
    return FALSE;

  countdown_table_add_buzz (&state->table, seat, claim, time);
  if (countdown_table_count_thinking (&state->table) == 0)
    end_race (state, time);
  return TRUE;
}

static gboolean
apply_accuse (gpointer data, GVariant *arguments)
{
  CountdownArenaState *state = data;
  guint seat;

  g_variant_get (arguments, "(u)", &seat);
  if (state->phase != COUNTDOWN_ARENA_ACCUSATION ||
      !countdown_table_can_accuse (&state->table, seat))
    return FALSE;

  challenge (state, seat);
  return TRUE;
}

static gboolean
apply_working (gpointer data, GVariant *arguments)
{
  CountdownArenaState *state = data;
  CountdownWorking working;
  const char *keys;

  if (state->phase != COUNTDOWN_ARENA_PROOF)
    return FALSE;

  g_variant_get (arguments, "(&s)", &keys);
  countdown_working_init (&working, &state->table.hand);
  if (!countdown_working_play_keys (&working, keys))
    return FALSE;

  state->proof = working;
  if (countdown_working_is_exact (&working))
    judge (state, TRUE);
  return TRUE;
}

static gboolean
apply_bot_move (gpointer data, GVariant *arguments)
{
  CountdownArenaState *state = data;

  if (state->phase != COUNTDOWN_ARENA_PROOF)
    return FALSE;

  state->n_bot_moves++;
  return TRUE;
}

static gboolean
apply_give_up (gpointer data, GVariant *arguments)
{
  CountdownArenaState *state = data;

  if (state->phase != COUNTDOWN_ARENA_PROOF)
    return FALSE;

  judge (state, FALSE);
  return TRUE;
}

static gboolean
apply_time_up (gpointer data, GVariant *arguments)
{
  CountdownArenaState *state = data;

  if (state->phase != COUNTDOWN_ARENA_RACE)
    return apply_give_up (state, arguments);

  end_race (state, COUNTDOWN_RACE_LENGTH);
  return TRUE;
}

static gboolean
apply_crown (gpointer data, GVariant *arguments)
{
  CountdownArenaState *state = data;

  if (state->phase != COUNTDOWN_ARENA_VERDICT || countdown_arena_state_is_under_way (state))
    return FALSE;

  enter (state, COUNTDOWN_ARENA_OVER);
  return TRUE;
}

/* Seats count from 0. Times are in microseconds, from the start of the race or the proof. */
static const CountdownEventType events[] = {
  /* The seed and the lobby. */
  { "set-up", "(u" COUNTDOWN_LOBBY_SIGNATURE ")", apply_set_up },
  /* The hand as a link, and whether it can be solved. */
  { "deal", "(sb)", apply_deal },
  { "race", "()", apply_race },
  /* The time that has gone by. */
  { "clock", "(x)", apply_clock },
  /* The seat, the claim and the time. */
  { "buzz", "(uux)", apply_buzz },
  /* The seat of the accused. */
  { "accuse", "(u)", apply_accuse },
  /* The keys of the proof so far. One that makes 24 holds. */
  { "working", "(s)", apply_working },
  { "bot-move", "()", apply_bot_move },
  { "give-up", "()", apply_give_up },
  { "time-up", "()", apply_time_up },
  { "crown", "()", apply_crown },
  { NULL },
};

CountdownEventLog *
countdown_arena_state_open_log (CountdownArenaState *state, CountdownStore *store)
{
  return countdown_event_log_new (events, state, store, COUNTDOWN_ARENA_JOURNAL);
}
