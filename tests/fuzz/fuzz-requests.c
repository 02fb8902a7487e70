/* SPDX-License-Identifier: MIT */

/* A libFuzzer target for what phones send. Whatever is read goes on through
 * a door to a guest's workbench, and the screen that results must be valid JSON.
 */

#include "config.h"

#include <json-glib/json-glib.h>

#include "room/countdown-door.h"
#include "room/server/countdown-reply.h"
#include "room/server/countdown-request-reader.h"

int LLVMFuzzerTestOneInput (const guint8 *data, gsize size);

/* A party with one workbench, and so with no need of a profile. */
G_DECLARE_FINAL_TYPE (TableParty, table_party, TABLE, PARTY, CountdownParty)

struct _TableParty
{
  CountdownParty parent_instance;
  CountdownWorkbench *workbench;
};

G_DEFINE_FINAL_TYPE (TableParty, table_party, COUNTDOWN_TYPE_PARTY)

static gboolean
seat (CountdownParty *party, CountdownGuest *guest, GError **error)
{
  return TRUE;
}

static void
describe (CountdownParty *party, CountdownGuest *guest, CountdownScreen *screen)
{
  screen->workbench = TABLE_PARTY (party)->workbench;
}

static void
table_party_class_init (TablePartyClass *klass)
{
  COUNTDOWN_PARTY_CLASS (klass)->seat = seat;
  COUNTDOWN_PARTY_CLASS (klass)->describe = describe;
}

static void
table_party_init (TableParty *self)
{
}

static void
check_screen (CountdownParty *party, CountdownGuest *guest)
{
  g_autoptr (CountdownScreen) screen = countdown_party_describe (party, guest);
  g_autofree char *reply = countdown_reply_write_screen (screen, guest, 0, 0);
  g_autoptr (JsonNode) node = json_from_string (reply, NULL);

  g_assert_nonnull (node);
  g_assert_cmpstr (json_object_get_string_member (json_node_get_object (node), "name"), ==,
                   guest->name.text);
}

static void
try_message (CountdownDoor *door, const char *message, gsize length)
{
  CountdownParty *party = countdown_door_get_party (door);
  CountdownGuest *guest = countdown_party_get_guest (party, 0);
  g_auto (CountdownRequest) request = { 0 };

  if (!countdown_request_read (&request, message, length))
    return;

  g_assert_true (g_utf8_validate (request.code, -1, NULL));
  g_assert_true (g_utf8_validate (request.text, -1, NULL));
  countdown_door_is_code (door, request.code);
  if (request.kind == COUNTDOWN_REQUEST_JOIN)
    guest = countdown_door_admit (door, request.text, NULL);
  else if (request.kind == COUNTDOWN_REQUEST_RESUME)
    g_assert_null (countdown_door_find_guest (door, request.text));
  else
    countdown_party_act (party, guest, &request);
  if (guest != NULL)
    check_screen (party, guest);
}

/* Chance alone would seldom spell a request, so each line also stands for a kind, a value and a
 * text.
 */
static void
try_as_shorthand (CountdownDoor *door, const char *line)
{
  static const char *const kinds[] = { "join",     "resume", "press", "pick",
                                       "operator", "sum",    "undo",  "reset" };
  guint8 first = line[0];
  g_autofree char *message = g_strdup_printf (
      "{\"do\":\"%s\",\"value\":%zu,\"code\":\"%s\",\"text\":\"%s\"}",
      kinds[first % G_N_ELEMENTS (kinds)], first / G_N_ELEMENTS (kinds), line + 1, line + 1);

  try_message (door, message, strlen (message));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  CountdownBoard board = {
    countdown_rules_get (COUNTDOWN_RULES_CLASSIC), 6, { 75, 25, 10, 9, 6, 3 }, 756
  };
  g_autoptr (CountdownWorkbench) workbench = countdown_workbench_new (&board);
  g_autoptr (TableParty) party = g_object_new (table_party_get_type (), NULL);
  g_autoptr (CountdownDoor) door = countdown_door_new (COUNTDOWN_PARTY (party));
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);
  party->workbench = workbench;
  countdown_door_admit (door, "Ann", NULL);
  try_message (door, (const char *) data, size);
  for (char **line = lines; *line != NULL; line++)
    if (**line != '\0')
      try_as_shorthand (door, *line);
  return 0;
}
