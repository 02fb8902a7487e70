/* SPDX-License-Identifier: MIT */

/* Writes finished rounds to the database, and derives ratings, due boards and streaks from them. */

#include "config.h"

#include "game/store/countdown-history.h"

#include <sqlite3.h>

#include "core/coach/countdown-coach.h"
#include "core/coach/countdown-level.h"
#include "core/rules/countdown-board.h"
#include "core/text/countdown-board-text.h"

/* How sure a board's rating is taken to be. */
#define BOARD_DEVIATION 80
#define N_CHARTED 300
#define MIN_FOR_WEAKEST 3

/* A missed board comes back after the first of these, and after the next each time it is solved. */
static const guint return_days[] = { 1, 3, 7, 21 };

static const char *
get_text (sqlite3_stmt *row, int column)
{
  return sqlite3_column_type (row, column) != SQLITE_NULL
             ? (const char *) sqlite3_column_text (row, column)
             : "";
}

static void
read_rating (sqlite3_stmt *row, gpointer user_data)
{
  *(CountdownGlicko *) user_data =
      (CountdownGlicko){ CLAMP (sqlite3_column_double (row, 0), 0, 4000),
                         CLAMP (sqlite3_column_double (row, 1), 10, 350),
                         CLAMP (sqlite3_column_double (row, 2), 0.01, 0.5) };
}

CountdownGlicko
countdown_history_get_rating (CountdownDatabase *database, const CountdownRules *rules)
{
  CountdownGlicko rating = COUNTDOWN_NEW_PLAYER;

  countdown_database_run (database,
                          "SELECT rating, deviation, volatility FROM rounds INDEXED BY by_rating"
                          " WHERE rules = ?1 AND rating IS NOT NULL ORDER BY id DESC LIMIT 1",
                          g_variant_new ("(s)", rules->id), read_rating, &rating);
  return rating;
}

/* Returns which of the return_days applies, or their number if the board need not come back. */
static guint
get_stage (CountdownDatabase *database, const CountdownRecord *record, gboolean mastered)
{
  gint64 stage = G_N_ELEMENTS (return_days);

  if (!(record->counts & COUNTDOWN_COUNTS_FOR_RETURN))
    return stage;
  if (!mastered)
    return 0;

  countdown_database_run (database, "SELECT stage + 1 FROM rounds WHERE id = ?1",
                          g_variant_new ("(x)", record->repeats), countdown_read_integer, &stage);
  return CLAMP (stage, 1, (gint64) G_N_ELEMENTS (return_days));
}

/* Stores a finished @round, in one transaction. */
void
countdown_history_add (CountdownDatabase *database, const CountdownRecord *record)
{
  const CountdownBoard *board = &record->setup.board;
  gboolean rated = (record->counts & COUNTDOWN_COUNTS_FOR_RATING) != 0;
  gboolean daily = record->day != 0;
  guint stage = get_stage (database, record, record->solved && !record->hinted);
  gboolean returns = stage < G_N_ELEMENTS (return_days);
  CountdownGlickoGame game = { record->board_rating, BOARD_DEVIATION, record->solved };
  CountdownGlicko rating = countdown_glicko_update (
      countdown_history_get_rating (database, board->rules), &game, 1);
  g_autofree char *tiles = countdown_board_format_tiles (board, " ");
  g_autofree char *keys = countdown_working_to_keys (&record->played);

  countdown_database_run (
      database,
      "BEGIN; INSERT INTO rounds VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11,"
      " ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21);"
      "UPDATE rounds SET due = NULL WHERE id = ?22; COMMIT;",
      g_variant_new (
          "(xusssuusmxuuumsmdmdmdmdmumumumux)", record->finished, record->played_on, record->mode,
          board->rules->id, tiles, board->target, countdown_board_count_large (board), keys,
          record->declared, (gint64) countdown_working_get_distance (&record->played),
          record->points, record->solved, record->hinted,
          record->solvable ? countdown_technique_get_lesson (record->technique)->id : NULL,
          record->solvable, game.rating, rated, rating.rating, rated, rating.deviation, rated,
          rating.volatility, returns,
          returns ? countdown_day_add (record->played_on, (int) return_days[stage]) : 0, returns,
          stage, daily, record->day, daily, record->number, record->repeats),
      NULL, NULL);
}

void
countdown_history_clear (CountdownDatabase *database)
{
  countdown_database_run (database, "DELETE FROM rounds", NULL, NULL, NULL);
}

/* Leaves the rules NULL if the row makes no sense. */
static void
read_round (sqlite3_stmt *row, gpointer user_data)
{
  CountdownRecord *past = user_data;
  CountdownBoard board = { countdown_rules_lookup (get_text (row, 0), NULL) };

  if (board.rules == NULL || !countdown_board_parse_tiles (&board, get_text (row, 1), NULL) ||
      !countdown_board_parse_target (&board, get_text (row, 2), NULL))
    return;

  countdown_working_init (&past->played, &board);
  if (!countdown_working_play_keys (&past->played, get_text (row, 3)))
    past->played.board.rules = NULL;
  else
    past->declared = sqlite3_column_type (row, 4) != SQLITE_NULL &&
                     countdown_working_counts (&past->played);
  past->points = sqlite3_column_int (row, 5);
  past->hinted = sqlite3_column_int (row, 6);
  past->finished = sqlite3_column_int64 (row, 7);
  past->setup.board = board;
  g_strlcpy (past->mode, get_text (row, 8), sizeof past->mode);
}

gboolean
countdown_history_get_round (CountdownDatabase *database, gint64 id, CountdownRecord *past)
{
  *past = (CountdownRecord){ 0 };
  countdown_database_run (
      database,
      "SELECT rules, tiles, target, keys, distance, points, hinted, finished, mode"
      " FROM rounds WHERE id = ?1",
      g_variant_new ("(x)", id), read_round, past);
  return past->played.board.rules != NULL;
}

static void
append_integer (sqlite3_stmt *row, gpointer array)
{
  gint64 integer = sqlite3_column_int64 (row, 0);

  g_array_append_val ((GArray *) array, integer);
}

static GArray *
list_integers (CountdownDatabase *database, const char *sql, GVariant *values)
{
  GArray *integers = g_array_new (FALSE, FALSE, sizeof (gint64));

  countdown_database_run (database, sql, values, append_integer, integers);
  return integers;
}

/* Returns the id of every round, as a gint64, newest first. */
GArray *
countdown_history_list (CountdownDatabase *database)
{
  return list_integers (database, "SELECT id FROM rounds ORDER BY id DESC", NULL);
}

/* Returns the ids of the missed boards that are due by @today, longest due first. */
GArray *
countdown_history_list_due (CountdownDatabase *database,
                            const CountdownRules *rules,
                            CountdownTechnique technique,
                            CountdownDay today)
{
  return list_integers (database,
                        "SELECT id FROM rounds INDEXED BY by_due WHERE rules = ?1 AND due <= ?2"
                        " AND (?3 IS NULL OR technique = ?3) ORDER BY due",
                        g_variant_new ("(sums)", rules->id, today,
                                       technique != COUNTDOWN_ANY_TECHNIQUE
                                           ? countdown_technique_get_lesson (technique)->id
                                           : NULL));
}

/* Returns the latest ratings, as gint64, oldest first. If that is all of them, they follow a new
 * player's. */
GArray *
countdown_history_list_ratings (CountdownDatabase *database, const CountdownRules *rules)
{
  GArray *ratings = list_integers (
      database,
      "SELECT round (rating) FROM (SELECT id, rating FROM rounds INDEXED BY by_rating"
      " WHERE rules = ?1 AND rating IS NOT NULL ORDER BY id DESC LIMIT ?2) ORDER BY id",
      g_variant_new ("(su)", rules->id, N_CHARTED));
  gint64 start = (gint64) COUNTDOWN_NEW_PLAYER.rating;

  return ratings->len < N_CHARTED ? g_array_prepend_val (ratings, start) : ratings;
}

static void
add_to_tally (CountdownTally *tally, sqlite3_stmt *row)
{
  tally->solved += sqlite3_column_int (row, 2);
  tally->played += sqlite3_column_int (row, 3);
}

static void
read_tally (sqlite3_stmt *row, gpointer user_data)
{
  CountdownTallies *tallies = user_data;
  CountdownTechnique technique = countdown_technique_lookup (get_text (row, 0));
  guint n_large = sqlite3_column_int (row, 1);

  if (technique != COUNTDOWN_ANY_TECHNIQUE)
    add_to_tally (&tallies->by_technique[technique], row);
  if (n_large <= COUNTDOWN_N_LARGE_TILES)
    add_to_tally (&tallies->by_large[n_large], row);
}

/* How often the best answer was found without a hint. */
CountdownTallies
countdown_history_get_tallies (CountdownDatabase *database, const CountdownRules *rules)
{
  CountdownTallies tallies = { 0 };

  countdown_database_run (database,
                          "SELECT technique, n_large, sum (solved), count (*) FROM rounds"
                          " WHERE rules = ?1 AND hinted = 0 GROUP BY technique, n_large",
                          g_variant_new ("(s)", rules->id), read_tally, &tallies);
  return tallies;
}

/* Returns COUNTDOWN_ANY_TECHNIQUE until one has been met often enough, and missed. */
CountdownTechnique
countdown_tallies_find_weakest (const CountdownTallies *tallies)
{
  CountdownTechnique weakest = COUNTDOWN_ANY_TECHNIQUE;
  double lowest = 1;

  for (guint i = 0; i < COUNTDOWN_N_TECHNIQUES; i++)
    {
      const CountdownTally *tally = &tallies->by_technique[i];
      double share = (tally->solved + 1.0) / (tally->played + 2.0);

      if (tally->played >= MIN_FOR_WEAKEST && tally->solved < tally->played && share < lowest)
        {
          weakest = i;
          lowest = share;
        }
    }
  return weakest;
}

static void
read_outcome (sqlite3_stmt *row, gpointer user_data)
{
  CountdownDailyResult *outcomes = user_data;
  guint number = sqlite3_column_int (row, 0);

  if (number < COUNTDOWN_N_DAILY_BOARDS)
    outcomes[number].outcome = !sqlite3_column_int (row, 1)  ? COUNTDOWN_OUTCOME_MISSED
                               : sqlite3_column_int (row, 2) ? COUNTDOWN_OUTCOME_HINTED
                                                             : COUNTDOWN_OUTCOME_SOLVED;
}

/* Fills in how each board of @day went. Returns the first that is unplayed, or their number. */
guint
countdown_history_get_daily (CountdownDatabase *database,
                             CountdownDay day,
                             CountdownDailyResult outcomes[COUNTDOWN_N_DAILY_BOARDS])
{
  guint next = 0;

  for (guint i = 0; i < COUNTDOWN_N_DAILY_BOARDS; i++)
    outcomes[i] = (CountdownDailyResult){ .time_taken = -1 };
  countdown_database_run (database, "SELECT number, solved, hinted FROM rounds WHERE day = ?1",
                          g_variant_new ("(u)", day), read_outcome, outcomes);
  while (next < COUNTDOWN_N_DAILY_BOARDS && outcomes[next].outcome != COUNTDOWN_OUTCOME_UNPLAYED)
    next++;
  return next;
}

static gboolean
was_kept (CountdownDatabase *database, CountdownDay day)
{
  gint64 n_played = 0;

  countdown_database_run (
      database, "SELECT count (DISTINCT number) FROM rounds WHERE day = ?1 AND played_on = ?1",
      g_variant_new ("(u)", day), countdown_read_integer, &n_played);
  return n_played == COUNTDOWN_N_DAILY_BOARDS;
}

/* Counts the days in a row whose boards were all played on the day. Today cannot break it yet. */
guint
countdown_history_get_streak (CountdownDatabase *database, CountdownDay today)
{
  guint streak = was_kept (database, today);

  for (CountdownDay day = countdown_day_add (today, -1); was_kept (database, day);
       day = countdown_day_add (day, -1))
    streak++;
  return streak;
}

static void
append_csv_row (sqlite3_stmt *row, gpointer csv)
{
  for (int i = 0; i < sqlite3_column_count (row); i++)
    g_string_append_printf (csv, "%s%s", i > 0 ? "," : "", get_text (row, i));
  g_string_append (csv, "\r\n");
}

/* No column holds text that a player typed, so none needs quoting. */
char *
countdown_history_to_csv (CountdownDatabase *database)
{
  GString *csv = g_string_new ("finished,mode,rules,tiles,target,distance,points,solved,hinted,"
                               "technique,board_rating,rating\r\n");

  countdown_database_run (
      database,
      "SELECT strftime ('%Y-%m-%dT%H:%M:%SZ', finished, 'unixepoch'), mode, rules, tiles,"
      " target, distance, points, solved, hinted, technique,"
      " CAST (round (board_rating) AS INTEGER), CAST (round (rating) AS INTEGER)"
      " FROM rounds ORDER BY id",
      NULL, append_csv_row, csv);
  return g_string_free (csv, FALSE);
}

gboolean
countdown_history_is_empty (CountdownDatabase *database)
{
  gint64 any = FALSE;

  countdown_database_run (database, "SELECT EXISTS (SELECT 1 FROM rounds)", NULL,
                          countdown_read_integer, &any);
  return !any;
}
