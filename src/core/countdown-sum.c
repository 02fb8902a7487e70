/* SPDX-License-Identifier: MIT */

/* Plays a typed sum on a board. Its numbers name tiles by their value. */

#include "config.h"

#include "core/countdown-sum.h"

#include <glib/gi18n.h>

#include "core/countdown-error.h"
#include "core/countdown-number.h"
#include "core/countdown-sum-syntax.h"

typedef struct
{
  const CountdownSumNode *nodes;
  CountdownWorking working;
  CountdownTileSet held; /* The slots that the line being played has already taken. */
} Player;

/* Whether @index is a plain number or, where the rules have them, a fraction such as "8/3". */
static gboolean
read_figure (const Player *player, guint index, CountdownNumber *value)
{
  const CountdownSumNode *node = &player->nodes[index];
  const CountdownSumNode *left = &player->nodes[node->left];
  const CountdownSumNode *right = &player->nodes[node->right];

  *value = countdown_number_whole (node->number);
  return node->op == COUNTDOWN_NO_OPERATOR ||
         (player->working.board.rules->fractions && node->op == COUNTDOWN_DIVIDE &&
          left->op == COUNTDOWN_NO_OPERATOR && right->op == COUNTDOWN_NO_OPERATOR &&
          countdown_number_apply (countdown_number_whole (left->number), COUNTDOWN_DIVIDE,
                                  countdown_number_whole (right->number), value) &&
          value->denominator != 1);
}

/* Of equal tiles, takes the one with the most steps behind it: a sum carries on from its results.
 */
static guint
find_tile (const Player *player, CountdownNumber value)
{
  const CountdownSlot *slots = player->working.slots;
  guint found = COUNTDOWN_NO_SLOT;

  for (guint slot = 0; slot < player->working.board.n_tiles; slot++)
    if (!countdown_slot_is_empty (&slots[slot]) && !(player->held & (1U << slot)) &&
        countdown_number_equal (slots[slot].value, value) &&
        (found == COUNTDOWN_NO_SLOT ||
         __builtin_popcount (slots[slot].sources) > __builtin_popcount (slots[found].sources)))
      found = slot;
  return found;
}

static void
refuse_number (const CountdownWorking *working, gint64 number, GError **error)
{
  g_autofree char *text = countdown_number_to_string (countdown_number_whole (number));
  gboolean existed = FALSE;

  for (guint i = 0; i < working->board.n_tiles; i++)
    existed |= working->board.tiles[i] == number;
  for (guint i = 0; i < working->n_steps; i++)
    existed |= countdown_number_equal (working->steps[i].result, countdown_number_whole (number));

  g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_ILLEGAL,
               existed ? _ ("There is no %s left: a tile can be used only once")
                       : _ ("There is no tile %s"),
               text);
}

/* Returns the slot that holds the value of the node, or COUNTDOWN_NO_SLOT. */
static guint
play_node (Player *player, guint index, GError **error)
{
  const CountdownSumNode *node = &player->nodes[index];
  CountdownNumber value;
  guint slot = read_figure (player, index, &value) ? find_tile (player, value) : COUNTDOWN_NO_SLOT;
  guint left;

  if (slot != COUNTDOWN_NO_SLOT)
    {
      player->held |= 1U << slot;
      return slot;
    }
  if (node->op == COUNTDOWN_NO_OPERATOR)
    {
      refuse_number (&player->working, node->number, error);
      return COUNTDOWN_NO_SLOT;
    }

  left = play_node (player, node->left, error);
  slot = left != COUNTDOWN_NO_SLOT ? play_node (player, node->right, error) : COUNTDOWN_NO_SLOT;
  return slot != COUNTDOWN_NO_SLOT &&
                 countdown_working_apply (&player->working, left, node->op, slot, error)
             ? slot
             : COUNTDOWN_NO_SLOT;
}

static gboolean
check_claim (const CountdownWorking *working,
             gboolean has_steps,
             CountdownNumber claim,
             GError **error)
{
  g_autofree char *actual = countdown_number_to_string (countdown_working_get_value (working));
  g_autofree char *claimed = countdown_number_to_string (claim);
  g_autofree char *question = NULL;

  if (countdown_number_equal (countdown_working_get_value (working), claim))
    return TRUE;

  question = has_steps ? countdown_step_format_question (&working->steps[working->n_steps - 1])
                       : g_strdup (actual);
  /* Translators: as in “106 × 3 is 318, not 319”. */
  g_set_error (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_ILLEGAL, _ ("%s is %s, not %s"), question,
               actual, claimed);
  return FALSE;
}

static gboolean
play_line (Player *player, CountdownSumLine line, GError **error)
{
  guint n_steps = player->working.n_steps;
  CountdownNumber claim = countdown_number_whole (0);

  if (line.right != COUNTDOWN_NO_NODE)
    {
      gboolean left_is_number = player->nodes[line.left].op == COUNTDOWN_NO_OPERATOR;

      if (player->nodes[line.right].op != COUNTDOWN_NO_OPERATOR &&
          (left_is_number || !read_figure (player, line.right, &claim)))
        line = (CountdownSumLine){ line.right, line.left };
      if (!read_figure (player, line.right, &claim))
        {
          g_set_error_literal (
              error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_UNREADABLE,
              _ ("One side of “=” must be just the result. Put “;” between steps"));
          return FALSE;
        }
    }

  player->held = 0;
  player->working.answer = play_node (player, line.left, error);
  return player->working.answer != COUNTDOWN_NO_SLOT &&
         (line.right == COUNTDOWN_NO_NODE ||
          check_claim (&player->working, player->working.n_steps > n_steps, claim, error));
}

/* Plays all the steps of @text on @working, or none. */
gboolean
countdown_sum_play (CountdownWorking *working, const char *text, GError **error)
{
  g_autoptr (CountdownSumSyntax) syntax = countdown_sum_syntax_parse (text, error);
  Player player = { .working = *working };

  if (syntax == NULL)
    return FALSE;

  player.nodes = (const CountdownSumNode *) syntax->nodes->data;
  for (guint i = 0; i < syntax->lines->len; i++)
    if (!play_line (&player, g_array_index (syntax->lines, CountdownSumLine, i), error))
      return FALSE;

  *working = player.working;
  return TRUE;
}

/* Plays @text as a whole answer to @board. Some rules want that to use every tile. */
gboolean
countdown_sum_check (const CountdownBoard *board,
                     const char *text,
                     CountdownWorking *working,
                     GError **error)
{
  countdown_working_init (working, board);
  if (!countdown_sum_play (working, text, error))
    return FALSE;
  if (!board->rules->every_tile || working->n_steps + 1 == board->n_tiles)
    return TRUE;

  g_set_error_literal (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_ILLEGAL,
                       _ ("Every tile must be used"));
  return FALSE;
}
