/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "room/server/countdown-qr-code.h"

#include <qrcodegen.h>

GBytes *
countdown_qr_code_draw (const char *text, guint *size)
{
  guint8 scratch[qrcodegen_BUFFER_LEN_MAX];
  guint8 code[qrcodegen_BUFFER_LEN_MAX];
  GByteArray *dots;

  if (!qrcodegen_encodeText (text, scratch, code, qrcodegen_Ecc_MEDIUM, qrcodegen_VERSION_MIN,
                             qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true))
    g_return_val_if_reached (NULL);

  *size = qrcodegen_getSize (code);
  dots = g_byte_array_new ();
  for (int y = 0; y < (int) *size; y++)
    for (int x = 0; x < (int) *size; x++)
      g_byte_array_append (dots, &(guint8){ qrcodegen_getModule (code, x, y) }, 1);
  return g_byte_array_free_to_bytes (dots);
}
