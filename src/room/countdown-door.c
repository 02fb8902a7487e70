/* SPDX-License-Identifier: MIT */

/* Who may join a party: the room's code, the lock, and each seat's token. Emits "reached" when the
 * first request of any kind has come through the network. */

#include "config.h"

#include "room/countdown-door.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/random.h>

#include "core/rules/countdown-error.h"

/* No two of these look alike from across a room, and without vowels they spell no word. */
#define ALPHABET "CDFHJKMNPRTWX3479"

struct _CountdownDoor
{
  GObject parent_instance;

  CountdownParty *party;
  char code[COUNTDOWN_CODE_LENGTH + 1];
  gboolean locked;
  gboolean reached;
};

static guint reached_signal;

G_DEFINE_FINAL_TYPE (CountdownDoor, countdown_door, G_TYPE_OBJECT)

static void
draw_secret (char *secret, gsize length)
{
  guint32 chance[COUNTDOWN_TOKEN_LENGTH];

  if (getentropy (chance, sizeof chance) != 0)
    g_error ("The system has no secure random source: %s", g_strerror (errno));
  for (gsize i = 0; i < length; i++)
    secret[i] = ALPHABET[chance[i] % strlen (ALPHABET)];
  secret[length] = '\0';
}

/* Takes as long wherever the two differ. */
static gboolean
is_secret (const char *secret, const char *guess)
{
  int difference = 0;

  if (strlen (guess) != strlen (secret))
    return FALSE;
  for (gsize i = 0; secret[i] != '\0'; i++)
    difference |= secret[i] ^ guess[i];
  return difference == 0;
}

static void
countdown_door_finalize (GObject *object)
{
  g_object_unref (COUNTDOWN_DOOR (object)->party);

  G_OBJECT_CLASS (countdown_door_parent_class)->finalize (object);
}

static void
countdown_door_class_init (CountdownDoorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = countdown_door_finalize;

  reached_signal = g_signal_new ("reached", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
countdown_door_init (CountdownDoor *self)
{
  draw_secret (self->code, COUNTDOWN_CODE_LENGTH);
}

CountdownDoor *
countdown_door_new (CountdownParty *party)
{
  CountdownDoor *self = g_object_new (COUNTDOWN_TYPE_DOOR, NULL);

  self->party = g_object_ref (party);
  return self;
}

CountdownParty *
countdown_door_get_party (CountdownDoor *self)
{
  return self->party;
}

const char *
countdown_door_get_code (CountdownDoor *self)
{
  return self->code;
}

/* Case, spaces, dashes and full-width letters make no difference. */
gboolean
countdown_door_is_code (CountdownDoor *self, const char *typed)
{
  g_autofree char *plain = g_utf8_normalize (typed, -1, G_NORMALIZE_ALL);
  g_autoptr (GString) guess = g_string_new (NULL);

  for (const char *c = plain; *c != '\0'; c++)
    if (g_ascii_isalnum (*c))
      g_string_append_c (guess, g_ascii_toupper (*c));
  return is_secret (self->code, guess->str);
}

/* Lets in someone who has given the code. */
CountdownGuest *
countdown_door_admit (CountdownDoor *self, const char *typed_name, GError **error)
{
  char token[COUNTDOWN_TOKEN_LENGTH + 1];

  if (self->locked)
    {
      g_set_error_literal (error, COUNTDOWN_ERROR, COUNTDOWN_ERROR_ILLEGAL,
                           _ ("The host has locked the room"));
      return NULL;
    }

  draw_secret (token, COUNTDOWN_TOKEN_LENGTH);
  return countdown_party_admit (self->party, typed_name, token, error);
}

/* A token opens a locked door too. Returns NULL if it is nobody's. */
CountdownGuest *
countdown_door_find_guest (CountdownDoor *self, const char *token)
{
  for (guint i = 0; i < countdown_party_count_guests (self->party); i++)
    if (is_secret (countdown_party_get_guest (self->party, i)->token, token))
      return countdown_party_get_guest (self->party, i);
  return NULL;
}

void
countdown_door_set_locked (CountdownDoor *self, gboolean locked)
{
  self->locked = locked;
}

gboolean
countdown_door_is_locked (CountdownDoor *self)
{
  return self->locked;
}

void
countdown_door_knock (CountdownDoor *self)
{
  if (self->reached)
    return;
  self->reached = TRUE;
  g_signal_emit (self, reached_signal, 0);
}

gboolean
countdown_door_was_reached (CountdownDoor *self)
{
  return self->reached;
}
