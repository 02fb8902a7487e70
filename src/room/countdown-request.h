/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

typedef enum
{
  COUNTDOWN_REQUEST_JOIN,   /* With a code, and the name as its text. */
  COUNTDOWN_REQUEST_RESUME, /* With the token as its text. */
  COUNTDOWN_REQUEST_PING,
  COUNTDOWN_REQUEST_LEAVE,
  /* These act on the screen of a turn. */
  COUNTDOWN_REQUEST_PRESS,    /* The value is a button's id. */
  COUNTDOWN_REQUEST_PICK,     /* The value is a slot. */
  COUNTDOWN_REQUEST_OPERATOR, /* The value is a CountdownOperator. */
  COUNTDOWN_REQUEST_SUM,      /* The text is a written sum. */
  COUNTDOWN_REQUEST_UNDO,
  COUNTDOWN_REQUEST_RESET,
} CountdownRequestKind;

/* What a phone asks for. It names no seat: that follows from the connection. */
typedef struct
{
  CountdownRequestKind kind;
  guint number; /* The phone's own count, which tells it what has been answered. */
  guint turn;
  guint value;
  char *code;
  char *text;
} CountdownRequest;

static inline void
countdown_request_clear (CountdownRequest *request)
{
  g_clear_pointer (&request->code, g_free);
  g_clear_pointer (&request->text, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CountdownRequest, countdown_request_clear)

G_END_DECLS
