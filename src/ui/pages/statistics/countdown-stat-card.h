/* SPDX-License-Identifier: MIT */

#pragma once

#include <adwaita.h>

#include "ui/pages/statistics/countdown-chart.h"
#include "ui/widgets/countdown-card.h"

G_BEGIN_DECLS

CountdownCard *countdown_stat_card_add (GtkWidget *parent, const char *title, const char *scope);
void countdown_stat_card_add_row (CountdownCard *card, const char *name, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
GtkWidget *countdown_stat_card_add_figures (CountdownCard *card);
void countdown_stat_card_add_chart (CountdownCard *card,
                                    CountdownPlot plot,
                                    GArray *values,
                                    const char *description);

GtkWidget *countdown_figure_add (GtkWidget *parent, const char *name, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
GtkWidget *countdown_bar_new (double part, double whole);
GtkWidget *countdown_styled_label_new (const char *text, const char *style);

G_END_DECLS
