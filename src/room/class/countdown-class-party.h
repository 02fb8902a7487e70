/* SPDX-License-Identifier: MIT */

#pragma once

#include <glib-object.h>

#include "game/starter/countdown-starter.h"
#include "room/countdown-party.h"

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_CLASS_PARTY (countdown_class_party_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownClassParty, countdown_class_party, COUNTDOWN, CLASS_PARTY, CountdownParty)

CountdownClassParty *countdown_class_party_new (void);
void countdown_class_party_begin (CountdownClassParty *self, CountdownStarter *starter);

G_END_DECLS
