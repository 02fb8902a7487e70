/* SPDX-License-Identifier: MIT */

/* Shares a workbench's room out. Text takes what it needs, and the target and the tiles take all
 * the rest. The working stands at the side if there is width for it, or else underneath.
 */

#include "config.h"

#include "ui/widgets/countdown-bench-layout.h"

#include "core/countdown-number.h"
#include "ui/countdown-widget-utils.h"

#define WIDE_EMS 44

typedef struct
{
  GtkWidget *parts[COUNTDOWN_N_BENCH_PARTS];
  int heights[COUNTDOWN_N_BENCH_PARTS];
  guint n_stacked;
  int gap;
  int main_width;
  int side_width;
  int needed;
} Plan;

static Plan
plan_minimum (GtkWidget *bench, int width)
{
  Plan plan = { .gap = countdown_ems (bench, 0.45),
                .n_stacked = COUNTDOWN_N_BENCH_PARTS,
                .main_width = width };
  GtkWidget *child = gtk_widget_get_first_child (bench);

  for (guint i = 0; i < COUNTDOWN_N_BENCH_PARTS; i++, child = gtk_widget_get_next_sibling (child))
    plan.parts[i] = child;

  if (!gtk_widget_get_visible (plan.parts[COUNTDOWN_BENCH_SIDE]))
    plan.n_stacked = COUNTDOWN_BENCH_MESSAGE;
  else if (width >= countdown_ems (bench, WIDE_EMS))
    {
      plan.n_stacked = COUNTDOWN_BENCH_SIDE;
      plan.side_width = CLAMP (width / 4, countdown_ems (bench, 12), countdown_ems (bench, 20));
      plan.main_width = width - plan.side_width - 3 * plan.gap;
    }

  for (guint i = 0; i < plan.n_stacked; i++)
    {
      int narrowest = countdown_measure_minimum (plan.parts[i], GTK_ORIENTATION_HORIZONTAL, -1);

      plan.heights[i] = countdown_measure_minimum (plan.parts[i], GTK_ORIENTATION_VERTICAL,
                                                   MAX (plan.main_width, narrowest));
      plan.needed += plan.heights[i] + (i > 0 ? plan.gap : 0);
    }

  return plan;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *bench)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *bench,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  *minimum = 0;
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = plan_minimum (bench, for_size >= 0 ? for_size : G_MAXINT16).needed;
  else
    for (GtkWidget *child = gtk_widget_get_first_child (bench); child != NULL;
         child = gtk_widget_get_next_sibling (child))
      {
        int width = countdown_measure_minimum (child, orientation, -1);

        *minimum = MAX (*minimum, width);
      }

  *natural = *minimum;
}

/* Gives @part up to @wanted, but no more than @share of what is spare. */
static void
grow (Plan *plan, CountdownBenchPart part, int wanted, double share, int *spare)
{
  int extra = CLAMP (wanted - plan->heights[part], 0, (int) (*spare * share));

  plan->heights[part] += extra;
  *spare -= extra;
}

static void
allocate (GtkWidget *bench, int width, int height, int baseline)
{
  Plan plan = plan_minimum (bench, width);
  int spare = MAX (height - plan.needed, 0);
  int rack_height;
  int y;

  gtk_widget_measure (plan.parts[COUNTDOWN_BENCH_RACK], GTK_ORIENTATION_VERTICAL, plan.main_width,
                      NULL, &rack_height, NULL, NULL);
  if (plan.n_stacked > COUNTDOWN_BENCH_SIDE)
    grow (&plan, COUNTDOWN_BENCH_SIDE, countdown_ems (bench, 13), 0.2, &spare);
  grow (&plan, COUNTDOWN_BENCH_RACK, rack_height, 0.4, &spare);
  if (plan.n_stacked > COUNTDOWN_BENCH_OPERATORS)
    grow (&plan, COUNTDOWN_BENCH_OPERATORS, plan.main_width / 6, 0.11, &spare);
  grow (&plan, COUNTDOWN_BENCH_HEADER, plan.main_width * 2 / 3, plan.side_width == 0 ? 1 : 0.86,
        &spare);

  plan.gap += spare / (int) (plan.n_stacked + 1);
  y = spare / (int) (plan.n_stacked + 1);
  for (guint i = 0; i < plan.n_stacked; i++)
    {
      /* The operators are round, so their row is as wide as its height says. */
      int part_width = i == COUNTDOWN_BENCH_OPERATORS
                           ? COUNTDOWN_N_OPERATORS * plan.heights[i] +
                                 3 * gtk_box_get_spacing (GTK_BOX (plan.parts[i]))
                           : plan.main_width;

      /* A selected tile wears a ring, which must clear the dial. */
      int clearance = i == COUNTDOWN_BENCH_HEADER ? plan.gap : 0;

      countdown_place (plan.parts[i], (plan.main_width - part_width) / 2, y, part_width,
                       plan.heights[i] - clearance);
      y += plan.heights[i] + plan.gap;
    }

  if (plan.side_width > 0)
    countdown_place (plan.parts[COUNTDOWN_BENCH_SIDE], width - plan.side_width, 0, plan.side_width,
                     height);
}

GtkLayoutManager *
countdown_bench_layout_new (void)
{
  return gtk_custom_layout_new (get_request_mode, measure, allocate);
}
