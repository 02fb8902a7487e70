/* SPDX-License-Identifier: MIT */

#pragma once

#include <gio/gio.h>
#include <glib.h>

G_BEGIN_DECLS

#define COUNTDOWN_TYPE_ID_LIST (countdown_id_list_get_type ())
G_DECLARE_FINAL_TYPE (CountdownIdList, countdown_id_list, COUNTDOWN, ID_LIST, GObject)

GListModel *countdown_id_list_new (GArray *ids);
gint64 countdown_id_list_item_get_id (gpointer item);

G_END_DECLS
