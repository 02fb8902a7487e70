/* SPDX-License-Identifier: MIT */

#include "config.h"

#include "core/solver/countdown-residue.h"

/* By Euclid's algorithm, which is short for small numbers. Signs are ignored, so it only adds. */
static CountdownResidue
invert (CountdownResidue residue)
{
  guint64 previous = COUNTDOWN_RESIDUE_PRIME;
  guint64 previous_factor = 0;
  guint64 factor = 1;

  while (residue > 1)
    {
      guint64 next = previous % residue;
      guint64 next_factor = previous_factor + previous / residue * factor;

      previous = residue;
      previous_factor = factor;
      residue = next;
      factor = next_factor;
    }
  return residue == 0 ? 0 : countdown_residue_drop_sign (factor);
}

static CountdownResidue
reduce (gint64 whole)
{
  return countdown_residue_drop_sign (ABS (whole) % COUNTDOWN_RESIDUE_PRIME);
}

CountdownResiduePair
countdown_residue_pair_of (CountdownNumber number)
{
  CountdownResidue numerator = reduce (number.numerator);
  CountdownResidue denominator = reduce (number.denominator);

  return (CountdownResiduePair){ countdown_residue_multiply (numerator, invert (denominator)),
                                 countdown_residue_multiply (denominator, invert (numerator)) };
}
