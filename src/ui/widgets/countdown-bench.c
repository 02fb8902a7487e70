/* SPDX-License-Identifier: MIT */

/* The one view of a workbench, for every mode. Its owner supplies the "header" above the tiles and
 * the "button" that ends the turn.
 */

#include "config.h"

#include "ui/widgets/countdown-bench.h"

#include <glib/gi18n.h>

#include "core/countdown-limits.h"
#include "core/countdown-number.h"
#include "core/countdown-working.h"
#include "ui/countdown-compat.h"
#include "ui/countdown-shortcuts.h"
#include "ui/countdown-widget-utils.h"
#include "ui/countdown-words.h"
#include "ui/widgets/countdown-bench-layout.h"
#include "ui/widgets/countdown-numeral.h"
#include "ui/widgets/countdown-working-view.h"

struct _CountdownBench
{
  GtkWidget parent_instance;
  CountdownRack *rack;
  GtkLabel *message;
  GtkWidget *operators;
  GtkScrolledWindow *scroller;
  CountdownWorkingView *working_view;
  GtkEditable *sum;
  GtkWidget *header;
  GtkWidget *button;
  CountdownWorkbench *workbench;
  GSignalGroup *workbench_signals;
  gboolean types_first;
  gboolean watched;
  gboolean board_only;
};

enum
{
  PROP_0,
  PROP_BUTTON,
  PROP_HEADER,
  PROP_WORKBENCH,
  N_PROPS,
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (CountdownBench, countdown_bench, GTK_TYPE_WIDGET)

static gboolean
is_typing (CountdownBench *self)
{
  return gtk_widget_get_focus_child (GTK_WIDGET (self->sum)) != NULL;
}

static void
update_actions (CountdownBench *self)
{
  static const char *const moves[] = { "workbench.choose", "workbench.enter", "workbench.erase",
                                       "workbench.paste", "workbench.type" };
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean open = self->workbench != NULL && !countdown_workbench_is_locked (self->workbench) &&
                  !self->watched && !self->board_only;
  gboolean selected = open &&
                      countdown_workbench_get_selected (self->workbench) != COUNTDOWN_NO_SLOT;
  gboolean started = selected ||
                     (open && countdown_workbench_get_working (self->workbench)->n_steps > 0);

  gtk_editable_set_editable (self->sum, open);
  for (guint i = 0; i < G_N_ELEMENTS (moves); i++)
    gtk_widget_action_set_enabled (widget, moves[i], open);
  gtk_widget_action_set_enabled (widget, "workbench.undo", started);
  gtk_widget_action_set_enabled (widget, "workbench.reset", started);
  gtk_widget_action_set_enabled (widget, "workbench.redo",
                                 open && countdown_workbench_can_redo (self->workbench));
  gtk_widget_action_set_enabled (widget, "workbench.escape",
                                 selected || (open && *gtk_editable_get_text (self->sum) != '\0'));
  gtk_widget_action_set_enabled (widget, "workbench.read", self->workbench != NULL);
}

static void
update_operators (CountdownBench *self)
{
  GtkWidget *button = gtk_widget_get_first_child (self->operators);

  for (guint op = 0; op < COUNTDOWN_N_OPERATORS;
       op++, button = gtk_widget_get_next_sibling (button))
    {
      gboolean chosen = op == countdown_workbench_get_operator (self->workbench);

      countdown_set_css_class (button, "selected", chosen);
      gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_PRESSED, chosen,
                                   -1);
    }
}

static void
update_working (CountdownBench *self)
{
  const CountdownWorking *working = countdown_workbench_get_working (self->workbench);
  guint selected = countdown_workbench_get_selected (self->workbench);
  CountdownOperator op = countdown_workbench_get_operator (self->workbench);

  countdown_working_view_show_at (self->working_view, working, working->n_steps);
  if (op != COUNTDOWN_NO_OPERATOR)
    {
      g_autofree char *value = countdown_number_to_string (working->slots[selected].value);
      g_autofree char *pending = g_strdup_printf ("%s %s …", value,
                                                  countdown_operator_get_sign (op));

      countdown_working_view_append (self->working_view, pending, "muted");
      if (!countdown_workbench_is_locked (self->workbench))
        countdown_announce (self, pending);
    }
  else if (working->n_steps == 0 && !countdown_workbench_is_locked (self->workbench) &&
           gtk_widget_get_can_focus (GTK_WIDGET (self)))
    countdown_working_view_append (
        self->working_view, _ ("Pick a tile, an operator, then another tile"), "placeholder");
}

static void
on_changed (CountdownBench *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  g_autoptr (GtkWidget) focus = NULL;

  if (root != NULL && gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL)
    g_set_object (&focus, gtk_root_get_focus (root));

  countdown_rack_show (self->rack, countdown_workbench_get_working (self->workbench),
                       countdown_workbench_get_selected (self->workbench));
  countdown_bench_set_message (self, "");
  update_actions (self);
  update_operators (self);
  update_working (self);

  /* Among the tiles, focus follows the selection. It is never left on a tile that was used or a
   * button that was turned off. */
  if (focus != NULL && (!gtk_widget_is_sensitive (focus) || !gtk_widget_get_can_focus (focus) ||
                        (gtk_widget_is_ancestor (focus, GTK_WIDGET (self->rack)) &&
                         countdown_workbench_get_selected (self->workbench) != COUNTDOWN_NO_SLOT)))
    countdown_bench_take_focus (self);
}

static void
on_picked (CountdownBench *self)
{
  g_autofree char *value = countdown_number_to_string (
      countdown_working_get_value (countdown_workbench_get_working (self->workbench)));

  countdown_play_sound (self, "tile");
  countdown_announce (self, value);
}

static void
on_stepped (CountdownBench *self, guint n_new_steps)
{
  const CountdownWorking *working = countdown_workbench_get_working (self->workbench);
  const CountdownStep *step = &working->steps[working->n_steps - 1];
  g_autofree char *text = n_new_steps > 1 ? countdown_working_to_string (working, ". ")
                                          : countdown_step_to_string (step);

  countdown_rack_merge (self->rack, step);
  countdown_play_sound (self, "step");
  countdown_announce (self, text);
}

static void
on_refused (CountdownBench *self, const char *reason)
{
  countdown_bench_set_message (self, reason);
  gtk_widget_add_css_class (GTK_WIDGET (self->message), "error");
  countdown_rack_shake (self->rack);
  countdown_play_sound (self, "refusal");
  countdown_announce (self, reason);
}

static void
on_type (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownBench *self = COUNTDOWN_BENCH (widget);
  gunichar character = g_variant_get_uint32 (parameter);
  CountdownOperator op = countdown_operator_from_character (character);

  if (is_typing (self))
    g_signal_emit_by_name (gtk_editable_get_delegate (self->sum), "insert-at-cursor",
                           (char[]){ (char) character, '\0' });
  else if (character >= '1' && character < '1' + COUNTDOWN_MAX_TILES)
    countdown_workbench_pick (self->workbench, character - '1');
  else if (op != COUNTDOWN_NO_OPERATOR)
    countdown_workbench_choose (self->workbench, op);
  else if (character == '=')
    gtk_widget_grab_focus (GTK_WIDGET (self->sum));
}

/* Presses the button that ends the turn only if it is suggested: Enter never gives up by accident.
 */
static void
on_enter (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownBench *self = COUNTDOWN_BENCH (widget);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (widget));
  g_autofree char *text = g_strdup (is_typing (self) ? gtk_editable_get_text (self->sum) : "");

  if (GTK_IS_BUTTON (focus) && !gtk_widget_is_ancestor (focus, GTK_WIDGET (self->rack)))
    gtk_widget_activate (focus);
  else if (*g_strstrip (text) != '\0')
    {
      if (countdown_workbench_play_sum (self->workbench, text))
        gtk_editable_set_text (self->sum, "");
    }
  else if (gtk_widget_is_sensitive (self->button) &&
           gtk_widget_has_css_class (self->button, "suggested-action"))
    g_signal_emit_by_name (self->button, "clicked");
}

static void
on_erase (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownBench *self = COUNTDOWN_BENCH (widget);

  if (is_typing (self))
    g_signal_emit_by_name (gtk_editable_get_delegate (self->sum), "backspace");
  else
    gtk_widget_activate_action (widget, "workbench.undo", NULL);
}

static void
on_escape (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownBench *self = COUNTDOWN_BENCH (widget);

  if (*gtk_editable_get_text (self->sum) == '\0')
    countdown_workbench_clear_selection (self->workbench);
  gtk_editable_set_text (self->sum, "");
  countdown_bench_take_focus (self);
}

static void
on_paste (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownBench *self = COUNTDOWN_BENCH (widget);

  if (is_typing (self))
    g_signal_emit_by_name (gtk_editable_get_delegate (self->sum), "paste-clipboard");
}

static void
on_read (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownBench *self = COUNTDOWN_BENCH (widget);
  g_autofree char *tiles = countdown_describe_tiles (
      countdown_workbench_get_working (self->workbench));

  countdown_bench_say (self, tiles);
}

static void
on_pick (GtkWidget *widget, const char *name, GVariant *parameter)
{
  CountdownBench *self = COUNTDOWN_BENCH (widget);

  /* A tile stays enabled, so that it keeps its colour and the focus. */
  if (self->workbench != NULL)
    countdown_workbench_pick (self->workbench, g_variant_get_uint32 (parameter));
}

static void
on_choose (GtkWidget *widget, const char *name, GVariant *parameter)
{
  countdown_workbench_choose (COUNTDOWN_BENCH (widget)->workbench,
                              MIN (g_variant_get_uint32 (parameter), COUNTDOWN_DIVIDE));
}

static void
travel (CountdownBench *self, void (*move) (CountdownWorkbench *workbench))
{
  g_autofree char *tiles = NULL;

  move (self->workbench);
  tiles = countdown_describe_tiles (countdown_workbench_get_working (self->workbench));
  countdown_announce (self, tiles);
}

static void
on_undo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  travel (COUNTDOWN_BENCH (widget), countdown_workbench_undo);
}

static void
on_redo (GtkWidget *widget, const char *name, GVariant *parameter)
{
  travel (COUNTDOWN_BENCH (widget), countdown_workbench_redo);
}

static void
on_reset (GtkWidget *widget, const char *name, GVariant *parameter)
{
  travel (COUNTDOWN_BENCH (widget), countdown_workbench_reset);
}

static void
countdown_bench_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  CountdownBench *self = COUNTDOWN_BENCH (object);

  switch (prop_id)
    {
    case PROP_BUTTON:
      g_value_set_object (value, self->button);
      break;
    case PROP_HEADER:
      g_value_set_object (value, self->header);
      break;
    case PROP_WORKBENCH:
      g_value_set_object (value, self->workbench);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
countdown_bench_set_property (GObject *object,
                              guint prop_id,
                              const GValue *value,
                              GParamSpec *pspec)
{
  CountdownBench *self = COUNTDOWN_BENCH (object);

  switch (prop_id)
    {
    case PROP_BUTTON:
      if (g_set_object (&self->button, g_value_get_object (value)))
        g_object_notify_by_pspec (object, pspec);
      break;
    case PROP_HEADER:
      if (g_set_object (&self->header, g_value_get_object (value)))
        g_object_notify_by_pspec (object, pspec);
      break;
    case PROP_WORKBENCH:
      countdown_bench_set_workbench (self, g_value_get_object (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
countdown_bench_dispose (GObject *object)
{
  CountdownBench *self = COUNTDOWN_BENCH (object);

  g_clear_object (&self->workbench_signals);
  g_clear_object (&self->workbench);

  countdown_remove_children (self);
  g_clear_object (&self->header);
  g_clear_object (&self->button);

  G_OBJECT_CLASS (countdown_bench_parent_class)->dispose (object);
}

static void
countdown_bench_class_init (CountdownBenchClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = countdown_bench_dispose;
  object_class->get_property = countdown_bench_get_property;
  object_class->set_property = countdown_bench_set_property;

  properties[PROP_BUTTON] = g_param_spec_object ("button", NULL, NULL, GTK_TYPE_WIDGET,
                                                 G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                                     G_PARAM_STATIC_STRINGS);
  properties[PROP_HEADER] = g_param_spec_object ("header", NULL, NULL, GTK_TYPE_WIDGET,
                                                 G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY |
                                                     G_PARAM_STATIC_STRINGS);
  properties[PROP_WORKBENCH] = g_param_spec_object (
      "workbench", NULL, NULL, COUNTDOWN_TYPE_WORKBENCH,
      G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (COUNTDOWN_TYPE_NUMERAL);
  g_type_ensure (COUNTDOWN_TYPE_RACK);
  g_type_ensure (COUNTDOWN_TYPE_WORKING_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               COUNTDOWN_RESOURCE_PATH "/countdown-bench.ui");
  gtk_widget_class_bind_template_child (widget_class, CountdownBench, rack);
  gtk_widget_class_bind_template_child (widget_class, CountdownBench, message);
  gtk_widget_class_bind_template_child (widget_class, CountdownBench, operators);
  gtk_widget_class_bind_template_child (widget_class, CountdownBench, scroller);
  gtk_widget_class_bind_template_child (widget_class, CountdownBench, working_view);
  gtk_widget_class_bind_template_child (widget_class, CountdownBench, sum);
  gtk_widget_class_set_css_name (widget_class, "bench");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  gtk_widget_class_install_action (widget_class, "workbench.pick", "u", on_pick);
  gtk_widget_class_install_action (widget_class, "workbench.choose", "u", on_choose);
  gtk_widget_class_install_action (widget_class, "workbench.undo", NULL, on_undo);
  gtk_widget_class_install_action (widget_class, "workbench.redo", NULL, on_redo);
  gtk_widget_class_install_action (widget_class, "workbench.reset", NULL, on_reset);
  gtk_widget_class_install_action (widget_class, "workbench.type", "u", on_type);
  gtk_widget_class_install_action (widget_class, "workbench.enter", NULL, on_enter);
  gtk_widget_class_install_action (widget_class, "workbench.erase", NULL, on_erase);
  gtk_widget_class_install_action (widget_class, "workbench.escape", NULL, on_escape);
  gtk_widget_class_install_action (widget_class, "workbench.paste", NULL, on_paste);
  gtk_widget_class_install_action (widget_class, "workbench.read", NULL, on_read);
}

static void
countdown_bench_init (CountdownBench *self)
{
  GSignalGroup *group = g_signal_group_new (COUNTDOWN_TYPE_WORKBENCH);

  gtk_widget_init_template (GTK_WIDGET (self));
  countdown_shortcuts_add (self, COUNTDOWN_SHORTCUTS_WORKBENCH);
  gtk_widget_set_layout_manager (GTK_WIDGET (self), countdown_bench_layout_new ());
  countdown_follow_end (self->scroller);

  g_signal_group_connect_swapped (group, "changed", G_CALLBACK (on_changed), self);
  g_signal_group_connect_swapped (group, "picked", G_CALLBACK (on_picked), self);
  g_signal_group_connect_swapped (group, "stepped", G_CALLBACK (on_stepped), self);
  g_signal_group_connect_swapped (group, "refused", G_CALLBACK (on_refused), self);
  self->workbench_signals = group;

  g_signal_connect_swapped (self->sum, "changed", G_CALLBACK (update_actions), self);
  update_actions (self);
}

void
countdown_bench_set_workbench (CountdownBench *self, CountdownWorkbench *workbench)
{
  if (self->workbench_signals == NULL || !g_set_object (&self->workbench, workbench))
    return;

  g_signal_group_set_target (self->workbench_signals, workbench);
  gtk_editable_set_text (self->sum, "");
  if (workbench != NULL)
    on_changed (self);
  else
    update_actions (self);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_WORKBENCH]);
}

/* Whether the focus starts in the entry for sums. */
void
countdown_bench_set_types_first (CountdownBench *self, gboolean types_first)
{
  self->types_first = types_first;
}

/* A watched workbench shows a bot's moves, and takes none. */
void
countdown_bench_set_watched (CountdownBench *self, gboolean watched)
{
  gtk_widget_set_can_focus (GTK_WIDGET (self), !watched);
  gtk_widget_set_can_target (GTK_WIDGET (self), !watched);
  gtk_widget_set_visible (GTK_WIDGET (self->sum), !watched);
  gtk_widget_set_visible (gtk_widget_get_parent (gtk_widget_get_parent (self->button)), !watched);
  countdown_set_css_class (self, "watched", watched);
  self->watched = watched;
  update_actions (self);
}

/* For players with pad and pencil: only the header and the tiles show, and take no moves. */
void
countdown_bench_set_board_only (CountdownBench *self, gboolean board_only)
{
  for (GtkWidget *part = GTK_WIDGET (self->message); part != NULL;
       part = gtk_widget_get_next_sibling (part))
    gtk_widget_set_visible (part, !board_only);
  gtk_widget_set_can_focus (GTK_WIDGET (self->rack), !board_only);
  gtk_widget_set_can_target (GTK_WIDGET (self->rack), !board_only);
  countdown_set_css_class (self, "board-only", board_only);
  self->board_only = board_only;
  update_actions (self);
}

CountdownRack *
countdown_bench_get_rack (CountdownBench *self)
{
  return self->rack;
}

/* Shows a line under the tiles, until the next move. */
void
countdown_bench_set_message (CountdownBench *self, const char *message)
{
  gtk_label_set_text (self->message, message);
  gtk_widget_remove_css_class (GTK_WIDGET (self->message), "error");
  gtk_widget_remove_css_class (GTK_WIDGET (self->message), "said");
}

/* Shows and announces a line. */
void
countdown_bench_say (CountdownBench *self, const char *message)
{
  countdown_bench_set_message (self, message);
  gtk_widget_add_css_class (GTK_WIDGET (self->message), "said");
  countdown_announce (self, message);
}

gboolean
countdown_bench_take_focus (CountdownBench *self)
{
  if (self->types_first && gtk_widget_get_focus_child (GTK_WIDGET (self->rack)) == NULL)
    return gtk_widget_grab_focus (GTK_WIDGET (self->sum));
  return self->workbench != NULL &&
         countdown_rack_focus_slot (self->rack, countdown_workbench_get_selected (self->workbench));
}
