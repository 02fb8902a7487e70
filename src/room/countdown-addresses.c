/* SPDX-License-Identifier: MIT */

/* The addresses at which phones might reach this computer. */

#include "config.h"

#include "room/countdown-addresses.h"

#include <ifaddrs.h>
#include <net/if.h>

static gboolean
has_any_prefix (const char *text, const char *const *prefixes)
{
  for (; *prefixes != NULL; prefixes++)
    if (g_str_has_prefix (text, *prefixes))
      return TRUE;
  return FALSE;
}

/* The lower, the likelier it is that a phone in the room can reach @address. */
int
countdown_address_rank (const CountdownAddress *address)
{
  static const char *const wireless[] = { "wl", NULL };
  static const char *const unreachable[] = { "docker",    "br-", "veth",   "virbr", "vmnet", "vbox",
                                             "lxc",       "lxd", "podman", "tun",   "tap",   "wg",
                                             "tailscale", "zt",  "ww",     "ppp",   NULL };

  if (address->is_loopback)
    return 3;
  /* A link-local address is what a computer gives itself when no router has answered. */
  if (has_any_prefix (address->interface, unreachable) ||
      g_str_has_prefix (address->text, "169.254."))
    return 2;
  return has_any_prefix (address->interface, wireless) ? 0 : 1;
}

static int
compare_addresses (gconstpointer a, gconstpointer b)
{
  return countdown_address_rank (a) - countdown_address_rank (b);
}

static void
clear_address (gpointer address)
{
  g_free (((CountdownAddress *) address)->text);
  g_free (((CountdownAddress *) address)->interface);
}

static CountdownAddress
read_address (const struct ifaddrs *entry)
{
  g_autoptr (GSocketAddress)
      socket = g_socket_address_new_from_native (entry->ifa_addr, sizeof *entry->ifa_addr);
  GInetAddress *address = g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (socket));

  return (CountdownAddress){ g_inet_address_to_string (address), g_strdup (entry->ifa_name),
                             g_inet_address_get_is_loopback (address) };
}

/* Returns the CountdownAddress of each interface that is up, the likeliest first. */
GArray *
countdown_addresses_list (void)
{
  GArray *addresses = g_array_new (FALSE, FALSE, sizeof (CountdownAddress));
  struct ifaddrs *entries;

  g_array_set_clear_func (addresses, clear_address);
  if (getifaddrs (&entries) != 0)
    return addresses;

  for (const struct ifaddrs *entry = entries; entry != NULL; entry = entry->ifa_next)
    if (entry->ifa_addr != NULL && entry->ifa_addr->sa_family == AF_INET &&
        (entry->ifa_flags & IFF_RUNNING))
      {
        CountdownAddress address = read_address (entry);

        g_array_append_val (addresses, address);
      }
  freeifaddrs (entries);
  g_array_sort (addresses, compare_addresses);
  return addresses;
}

gboolean
countdown_addresses_equal (const GArray *a, const GArray *b)
{
  gboolean equal = a->len == b->len;

  for (guint i = 0; equal && i < a->len; i++)
    equal = g_str_equal (g_array_index (a, CountdownAddress, i).text,
                         g_array_index (b, CountdownAddress, i).text);
  return equal;
}
