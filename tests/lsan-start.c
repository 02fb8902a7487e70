/* SPDX-License-Identifier: MIT */

/* Linked into every program of a sanitizer build, so that what libraries allocate as they load is
 * no leak. GLib abandons its first table of quarks on purpose when that fills up, and without frame
 * pointers no suppression can name it. */

#include <sanitizer/lsan_interface.h>

/* A module is given this file too, and may not have a .preinit_array. */
#if defined(__PIE__) || !defined(__PIC__)

/* Meson's checks link without the sanitizer. */
#pragma weak __lsan_disable
#pragma weak __lsan_enable

static void
before_libraries (void)
{
  if (__lsan_disable)
    __lsan_disable ();
}

__attribute__ ((section (".preinit_array"),
                used)) static void (*const first) (void) = before_libraries;

__attribute__ ((constructor)) static void
after_libraries (void)
{
  if (__lsan_enable)
    __lsan_enable ();
}

#endif
