/* SPDX-License-Identifier: MIT */

/* Reads the lines of standard input in constant memory. GLib's readers hold a whole line, however
 * long it is. */

#include "config.h"

#include "cli/countdown-line-reader.h"

#include <errno.h>
#include <stdio.h>
#include <unistd.h>

#define CARRIAGE_RETURN_LINE_FEED 0x0d0a
#define PARAGRAPH_SEPARATOR 0xe280a9 /* U+2029, in UTF-8. */

static gboolean
refill (CountdownLineReader *reader)
{
  gssize count;

  if (reader->ended)
    return FALSE;

  /* Whoever is asking may be waiting for the answers so far before it sends more. */
  (void) fflush (stdout);
  do
    count = read (STDIN_FILENO, reader->buffer, sizeof reader->buffer);
  while (count < 0 && errno == EINTR);

  reader->error_number = count < 0 ? errno : 0;
  reader->ended = count <= 0;
  reader->n_buffered = MAX (count, 0);
  reader->n_taken = 0;
  return !reader->ended;
}

static gboolean
end_line (CountdownLineReader *reader, guint64 length)
{
  reader->line[MIN (length, COUNTDOWN_KEPT_LINE_BYTES)] = '\0';
  return TRUE;
}

/* Returns FALSE at the end of the input, or if it cannot be read. */
gboolean
countdown_line_reader_next (CountdownLineReader *reader)
{
  guint64 length = 0;

  reader->has_nul = FALSE;
  while (reader->n_taken < reader->n_buffered || refill (reader))
    {
      char byte = reader->buffer[reader->n_taken++];

      reader->last_bytes = reader->last_bytes << 8 | (guchar) byte;
      if ((reader->last_bytes & 0xffff) == CARRIAGE_RETURN_LINE_FEED)
        continue;
      if (byte == '\n' || byte == '\r')
        return end_line (reader, length);
      if ((reader->last_bytes & 0xffffff) == PARAGRAPH_SEPARATOR)
        return end_line (reader, length - 2);

      reader->has_nul |= byte == '\0';
      if (length < COUNTDOWN_KEPT_LINE_BYTES)
        reader->line[length] = byte;
      length++;
    }
  return length > 0 && reader->error_number == 0 && end_line (reader, length);
}
