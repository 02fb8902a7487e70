/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/rules/countdown-error.h"

GQuark
countdown_error_quark (void)
{
  return g_quark_from_static_string ("countdown-error-quark");
}
