/* SPDX-License-Identifier: MIT */

/* A list model over an array of row ids, whose items are made only for the rows on screen. Each is
 * a GtkStringObject that holds its id. */

#include "config.h"

#include "ui/pages/history/countdown-id-list.h"

#include <gtk/gtk.h>

struct _CountdownIdList
{
  GObject parent_instance;
  GArray *ids;
};

static GType
get_item_type (GListModel *model)
{
  return GTK_TYPE_STRING_OBJECT;
}

static guint
get_n_items (GListModel *model)
{
  return COUNTDOWN_ID_LIST (model)->ids->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  GArray *ids = COUNTDOWN_ID_LIST (model)->ids;
  g_autofree char *id = position < ids->len
                            ? g_strdup_printf ("%" G_GINT64_FORMAT,
                                               g_array_index (ids, gint64, position))
                            : NULL;

  return id != NULL ? gtk_string_object_new (id) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (CountdownIdList,
                               countdown_id_list,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
countdown_id_list_finalize (GObject *object)
{
  CountdownIdList *self = COUNTDOWN_ID_LIST (object);

  g_array_unref (self->ids);

  G_OBJECT_CLASS (countdown_id_list_parent_class)->finalize (object);
}

static void
countdown_id_list_class_init (CountdownIdListClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = countdown_id_list_finalize;
}

static void
countdown_id_list_init (CountdownIdList *self)
{
}

/* Takes @ids, which are gint64. */
GListModel *
countdown_id_list_new (GArray *ids)
{
  CountdownIdList *self = g_object_new (COUNTDOWN_TYPE_ID_LIST, NULL);

  self->ids = ids;
  return G_LIST_MODEL (self);
}

gint64
countdown_id_list_item_get_id (gpointer item)
{
  return g_ascii_strtoll (gtk_string_object_get_string (item), NULL, 10);
}
