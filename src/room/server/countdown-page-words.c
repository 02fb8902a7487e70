/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "room/server/countdown-page-words.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#include "core/text/countdown-name.h"

/* The words of the phones' page that come with no screen, by the names that the page uses. */
char *
countdown_page_words_to_json (void)
{
  const struct
  {
    const char *name;
    const char *text;
  } words[] = {
    /* Translators: the tag of your language on the web, such as "fr" or "pt-BR". */
    { "language", C_ ("language tag", "en") },
    { "direction", countdown_language_is_right_to_left () ? "rtl" : "ltr" },
    { "game", _ ("Numbers Round") },

    { "code", _ ("Code on the big screen") },
    { "name", _ ("Your name") },
    { "join", _ ("Join") },
    { "joining", _ ("Joining…") },
    { "needCode", _ ("Type the code that the big screen shows.") },
    { "needName", _ ("Type a name to play under.") },
    { "removed", _ ("The host has removed you from the game.") },
    { "ended", _ ("The game has ended. Thank you for playing!") },
    { "replaced", _ ("You are playing in another tab.") },
    { "playHere", _ ("Play Here") },
    { "reconnecting", _ ("Reconnecting…") },
    { "check", _ ("Check that the game is still open, and that this phone is on the same Wi-Fi.") },
    { "leave", _ ("Leave") },
    { "leaveQuestion", _ ("Leave the Game?") },
    { "leaveDetail", _ ("You will give up your seat.") },
    { "stay", _ ("Stay") },

    /* Translators: keep the name in braces as it is. */
    { "score", _ ("Score: {score}") },
    /* Translators: keep the names in braces as they are. */
    { "lives", _ ("Lives: {left} of {all}") },
    /* Translators: keep the name in braces as it is. */
    { "target", _ ("Target: {target}") },
    { "prompt", _ ("Pick a tile, an operator and another tile") },
    /* Translators: the seconds on the clock. Keep the name in braces as it is. */
    { "seconds", _ ("{seconds} s") },
    { "clock", _ ("Time left") },
    { "tiles", _ ("Numbers") },
    /* Translators: a tile that is the result of a step. Keep the name in braces as it is. */
    { "made", _ ("{value}, made") },
    { "empty", _ ("Empty slot") },
    { "faceDown", _ ("Face down") },
    { "add", _ ("Add") },
    { "subtract", _ ("Subtract") },
    { "multiply", _ ("Multiply") },
    { "divide", _ ("Divide") },
    { "steps", _ ("Steps") },
    { "undo", _ ("Undo") },
    { "reset", _ ("Start Again") },
    { "type", _ ("Type a sum") },
    { "play", _ ("Play the sum") },
  };
  g_autoptr (JsonBuilder) builder = json_builder_new ();
  g_autoptr (JsonNode) root = NULL;

  json_builder_begin_object (builder);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    {
      json_builder_set_member_name (builder, words[i].name);
      json_builder_add_string_value (builder, words[i].text);
    }
  json_builder_end_object (builder);

  root = json_builder_get_root (builder);
  return json_to_string (root, FALSE);
}
