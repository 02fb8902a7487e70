/* SPDX-License-Identifier: MIT */

/* Where the host enters each declaration. The tiles are hidden, because the time is up. */

#include "config.h"

#include "ui/pages/match/countdown-declare-view.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "core/rules/countdown-opponent.h"
#include "game/match/countdown-match-plan.h"
#include "game/match/countdown-match.h"
#include "game/match/countdown-scorecard.h"
#include "game/round/countdown-claim.h"
#include "ui/widgets/countdown-columns.h"
#include "ui/widgets/countdown-compat.h"
#include "ui/widgets/countdown-widget-utils.h"

struct _CountdownDeclareView
{
  AdwBin parent_instance;

  GtkLabel *target;
  GtkWidget *entries;
  GtkLabel *message;

  CountdownMatch *match;
  GtkEditable *fields[COUNTDOWN_MAX_HUMANS]; /* NULL for whoever does not play. */
};

G_DEFINE_FINAL_TYPE (CountdownDeclareView, countdown_declare_view, ADW_TYPE_BIN)

static gboolean
read_field (CountdownDeclareView *self, guint index, guint *value)
{
  g_autoptr (GError) error = NULL;

  if (self->fields[index] == NULL ||
      countdown_declaration_parse (gtk_editable_get_text (self->fields[index]), value, &error))
    return TRUE;

  gtk_label_set_text (self->message, error->message);
  gtk_widget_add_css_class (GTK_WIDGET (self->message), "error");
  gtk_widget_grab_focus (GTK_WIDGET (self->fields[index]));
  countdown_announce (self, error->message);
  return FALSE;
}

static void
on_done (CountdownDeclareView *self)
{
  guint values[COUNTDOWN_MAX_HUMANS] = { 0 };

  for (guint i = 0; i < COUNTDOWN_MAX_HUMANS; i++)
    if (!read_field (self, i, &values[i]))
      return;
  countdown_match_declare (self->match, values);
}

static gboolean
focus_from (CountdownDeclareView *self, guint first)
{
  for (guint i = first; i < COUNTDOWN_MAX_HUMANS; i++)
    if (self->fields[i] != NULL)
      return gtk_widget_grab_focus (GTK_WIDGET (self->fields[i]));
  return FALSE;
}

static void
on_entered (CountdownDeclareView *self, GtkEditable *field)
{
  guint value;

  for (guint i = 0; i < COUNTDOWN_MAX_HUMANS; i++)
    if (self->fields[i] == field && read_field (self, i, &value) && !focus_from (self, i + 1))
      on_done (self);
}

static void
countdown_declare_view_dispose (GObject *object)
{
  CountdownDeclareView *self = COUNTDOWN_DECLARE_VIEW (object);

  g_clear_weak_pointer (&self->match);

  G_OBJECT_CLASS (countdown_declare_view_parent_class)->dispose (object);
}

static void
countdown_declare_view_class_init (CountdownDeclareViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = countdown_declare_view_dispose;

  g_type_ensure (COUNTDOWN_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class, COUNTDOWN_RESOURCE_PATH
                                               "/countdown-declare-view.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownDeclareView, target);
  gtk_widget_class_bind_template_child (widget_class, CountdownDeclareView, entries);
  gtk_widget_class_bind_template_child (widget_class, CountdownDeclareView, message);
  gtk_widget_class_bind_template_callback (widget_class, on_done);
}

static void
countdown_declare_view_init (CountdownDeclareView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static GtkEditable *
add_field (CountdownDeclareView *self, const char *name, guint64 declared)
{
  g_autofree char *text = declared != 0 ? g_strdup_printf ("%" G_GUINT64_FORMAT, declared)
                                        : g_strdup ("");
  g_autofree char *label = g_strdup_printf (_ ("Declaration of %s"), name);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 4);
  GtkWidget *heading = countdown_wrapping_label_new (name);
  GtkWidget *field = g_object_new (GTK_TYPE_ENTRY, "text", text, "width-chars", 5, "input-purpose",
                                   GTK_INPUT_PURPOSE_DIGITS, NULL);

  gtk_widget_add_css_class (heading, "heading");
  gtk_widget_set_vexpand (heading, TRUE);
  gtk_widget_add_css_class (field, "figures");
  countdown_set_accessible_name (field, label);
  g_signal_connect_object (field, "activate", G_CALLBACK (on_entered), self, G_CONNECT_SWAPPED);
  gtk_box_append (GTK_BOX (box), heading);
  gtk_box_append (GTK_BOX (box), field);
  gtk_widget_set_parent (box, self->entries);
  return GTK_EDITABLE (field);
}

/* Returns what to announce. */
const char *
countdown_declare_view_show (CountdownDeclareView *self, CountdownMatch *match)
{
  const CountdownScorecard *scorecard = countdown_match_get_last_scorecard (match);

  g_set_weak_pointer (&self->match, match);
  countdown_label_printf (self->target, "%u", scorecard->board.target);
  gtk_label_set_text (self->message,
                      _ ("Type each value and press Enter. Leave it empty for no declaration"));
  gtk_widget_remove_css_class (GTK_WIDGET (self->message), "error");
  countdown_remove_children (self->entries);
  for (guint i = 0; i < COUNTDOWN_MAX_HUMANS; i++)
    self->fields[i] =
        scorecard->rows[i].plays &&
                countdown_match_get_plan (match)->contestants[i].computer == COUNTDOWN_OPPONENT_NONE
            ? add_field (self, countdown_match_get_name (match, i), scorecard->rows[i].declared)
            : NULL;
  return gtk_label_get_text (self->message);
}

gboolean
countdown_declare_view_take_focus (CountdownDeclareView *self)
{
  return focus_from (self, 0);
}
