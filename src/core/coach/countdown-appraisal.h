/* SPDX-License-Identifier: MIT */

#pragma once

#include "core/rules/countdown-working.h"

G_BEGIN_DECLS

typedef struct
{
  double difficulty; /* Higher is harder. Each 1 makes it about e times slower to find. */
  CountdownWorking easiest;
} CountdownAppraisal;

G_END_DECLS
