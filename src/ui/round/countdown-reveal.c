/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "ui/round/countdown-reveal.h"

#define TILES_START 0.05
#define TILES_END 0.55
#define SPIN_END 0.88
#define N_SPINS 16

/* @progress runs from 0 to 1. The tiles turn one at a time, then the target spins and slows. */
CountdownRevealFrame
countdown_reveal_get_frame (const CountdownBoard *board, double progress)
{
  double spin = (progress - TILES_END) / (SPIN_END - TILES_END);
  guint span = board->rules->max_target - board->rules->min_target + 1;
  CountdownRevealFrame frame = {
    .turned = board->n_tiles * CLAMP ((progress - TILES_START) / (TILES_END - TILES_START), 0, 1),
    .settled = spin >= 1,
  };

  if (frame.settled)
    frame.figure = board->target;
  else if (spin >= 0)
    {
      guint spins_left = 1 + (guint) (N_SPINS * (1 - spin) * (1 - spin));

      /* A large prime stride changes every digit at each turn. */
      frame.figure = board->rules->min_target + (board->target + spins_left * 7919) % span;
    }

  return frame;
}
