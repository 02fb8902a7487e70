/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/countdown-page.h"

typedef struct
{
  CountdownProfile *profile;
  char *title;
} CountdownPagePrivate;

enum
{
  PROP_0,
  PROP_TITLE,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

enum
{
  OPEN,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (CountdownPage, countdown_page, ADW_TYPE_BIN)

static inline CountdownPagePrivate *
get_private (CountdownPage *self)
{
  return countdown_page_get_instance_private (self);
}

static void
countdown_page_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  CountdownPage *self = COUNTDOWN_PAGE (object);

  switch (prop_id)
    {
    case PROP_TITLE:
      g_value_set_string (value, get_private (self)->title);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
countdown_page_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  CountdownPage *self = COUNTDOWN_PAGE (object);

  switch (prop_id)
    {
    case PROP_TITLE:
      countdown_page_set_title (self, g_value_get_string (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
countdown_page_finalize (GObject *object)
{
  CountdownPage *self = COUNTDOWN_PAGE (object);

  g_clear_object (&get_private (self)->profile);
  g_free (get_private (self)->title);

  G_OBJECT_CLASS (countdown_page_parent_class)->finalize (object);
}

static void
countdown_page_class_init (CountdownPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = countdown_page_finalize;
  object_class->get_property = countdown_page_get_property;
  object_class->set_property = countdown_page_set_property;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL,
                                                G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                                    G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  signals[OPEN] = g_signal_new ("open", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_POINTER, 1, G_TYPE_GTYPE);
}

static void
countdown_page_init (CountdownPage *self)
{
}

CountdownPage *
countdown_page_new (GType type, CountdownProfile *profile)
{
  CountdownPage *self = g_object_new (type, NULL);

  get_private (self)->profile = g_object_ref (profile);
  COUNTDOWN_PAGE_CALL (self, setup);
  return self;
}

/* Has the window bring the page of @type to the front, and returns that page. */
gpointer
countdown_page_open (gpointer self, GType type)
{
  gpointer page = NULL;

  g_signal_emit (self, signals[OPEN], 0, type, &page);
  return page;
}

CountdownDatabase *
countdown_page_get_history (gpointer self)
{
  return countdown_profile_get_history (countdown_page_get_profile (self));
}

CountdownProfile *
countdown_page_get_profile (gpointer self)
{
  return get_private (COUNTDOWN_PAGE (self))->profile;
}

GSettings *
countdown_page_get_settings (gpointer self)
{
  return countdown_profile_get_settings (countdown_page_get_profile (self));
}

void
countdown_page_set_title (gpointer self, const char *title)
{
  CountdownPagePrivate *priv = get_private (COUNTDOWN_PAGE (self));

  if (g_strcmp0 (priv->title, title) == 0)
    return;

  g_free (priv->title);
  priv->title = g_strdup (title);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TITLE]);
}
