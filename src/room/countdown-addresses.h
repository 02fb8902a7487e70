/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* One of this computer's IPv4 addresses. */
typedef struct
{
  char *text;
  char *interface;
  gboolean is_loopback;
} CountdownAddress;

GArray *countdown_addresses_list (void);
gboolean countdown_addresses_equal (const GArray *a, const GArray *b);
int countdown_address_rank (const CountdownAddress *address);

G_END_DECLS
