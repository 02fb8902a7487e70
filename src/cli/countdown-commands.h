/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib.h>

#include "cli/countdown-command.h"

G_BEGIN_DECLS

const CountdownCommand *countdown_command_lookup (const char *name);

G_END_DECLS
