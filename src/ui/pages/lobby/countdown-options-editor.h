/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_OPTIONS_EDITOR (countdown_options_editor_get_type ())
G_DECLARE_FINAL_TYPE (
    CountdownOptionsEditor, countdown_options_editor, COUNTDOWN, OPTIONS_EDITOR, AdwBin)

void countdown_options_editor_bind (CountdownOptionsEditor *self, GSettings *settings);

G_END_DECLS
