/* SPDX-License-Identifier: MIT */

/* Fractions modulo the prime 2^61 − 1, with their signs ignored. Equal fractions have equal
 * residues, and the residue of a step follows from those of its operands with no division.
 *
 * What six cards make has a numerator and a denominator below 1000^6, which is less than the prime.
 * So among such values only 0 has the residue 0, and every other can be divided by.
 */

#pragma once

#include <glib.h>

#include "core/rules/countdown-number.h"

G_BEGIN_DECLS

#define COUNTDOWN_RESIDUE_BITS 61
#define COUNTDOWN_RESIDUE_PRIME ((G_GUINT64_CONSTANT (1) << COUNTDOWN_RESIDUE_BITS) - 1)

/* The lower of the remainders of x and −x. */
typedef guint64 CountdownResidue;

typedef struct
{
  CountdownResidue value;
  CountdownResidue reciprocal; /* 0 for 0. */
} CountdownResiduePair;

/* @remainder is at most the prime. */
static inline CountdownResidue
countdown_residue_drop_sign (guint64 remainder)
{
  return MIN (remainder, COUNTDOWN_RESIDUE_PRIME - remainder);
}

/* With signs ignored, a sum and a difference give these two residues, in one order or the other. */
static inline CountdownResidue
countdown_residue_add (CountdownResidue a, CountdownResidue b)
{
  return countdown_residue_drop_sign (a + b);
}

static inline CountdownResidue
countdown_residue_subtract (CountdownResidue a, CountdownResidue b)
{
  return MAX (a, b) - MIN (a, b);
}

/* 2^61 leaves 1, so bits that overflow it come round to the bottom. */
static inline guint64
countdown_residue_wrap (guint64 bits)
{
  return (bits & COUNTDOWN_RESIDUE_PRIME) + (bits >> COUNTDOWN_RESIDUE_BITS);
}

/* In halves, because not every processor has products of 128 bits. */
static inline CountdownResidue
countdown_residue_multiply (CountdownResidue a, CountdownResidue b)
{
  guint64 low = (a & G_MAXUINT32) * (b & G_MAXUINT32);
  guint64 middle = (a >> 32) * (b & G_MAXUINT32) + (a & G_MAXUINT32) * (b >> 32);
  guint64 high = (a >> 32) * (b >> 32);
  guint64 sum = countdown_residue_wrap (low) + (middle << 35 >> 3) + (middle >> 29) + (high << 3);

  return countdown_residue_drop_sign (countdown_residue_wrap (countdown_residue_wrap (sum)));
}

CountdownResiduePair countdown_residue_pair_of (CountdownNumber number);

G_END_DECLS
