/* SPDX-License-Identifier: MIT */

/* Writes one of the game's sounds as a 16-bit WAV file: synthesise-sound NAME OUTPUT */

#include <glib.h>
#include <math.h>
#include <stdlib.h>

#define RATE 44100
#define MAX_NOTES 8

/* Well below full scale, because sounds that overlap are summed and would clip. */
#define PEAK 0.35

typedef enum
{
  SINE,
  WOOD,
  SAWTOOTH,
  NOISE,
} Timbre;

typedef struct
{
  Timbre timbre;
  double hertz;
  double start;
  double length;
  double volume;
} Note;

typedef struct
{
  const char *name;
  Note notes[MAX_NOTES];
} Sound;

static const Sound sounds[] = {
  { "tile", { { WOOD, 520, 0, 0.09, 0.7 }, { NOISE, 0, 0, 0.015, 0.2 } } },
  { "step", { { WOOD, 587.33, 0, 0.12, 0.6 }, { WOOD, 880, 0.06, 0.2, 0.6 } } },
  { "refusal", { { WOOD, 196, 0, 0.14, 0.8 }, { WOOD, 164.81, 0.1, 0.22, 0.8 } } },
  { "tick", { { WOOD, 1050, 0, 0.05, 0.5 } } },
  { "tick-urgent", { { WOOD, 1400, 0, 0.08, 0.9 }, { WOOD, 1050, 0.5, 0.05, 0.6 } } },
  { "bell",
    { { SINE, 980, 0, 1.3, 0.7 },
      { SINE, 2352, 0, 0.8, 0.35 },
      { SINE, 4018, 0, 0.45, 0.2 },
      { SINE, 5880, 0, 0.2, 0.12 } } },
  { "card", { { NOISE, 0, 0, 0.035, 0.8 }, { WOOD, 240, 0, 0.05, 0.4 } } },
  { "buzzer", { { SAWTOOTH, 110, 0, 0.55, 0.6 }, { SAWTOOTH, 116.5, 0, 0.55, 0.5 } } },
  { "bluff",
    { { NOISE, 0, 0, 0.12, 0.7 },
      { SINE, 73.42, 0, 0.4, 0.9 },
      { SAWTOOTH, 233.08, 0.18, 0.2, 0.6 },
      { SAWTOOTH, 220, 0.42, 0.2, 0.6 },
      { SAWTOOTH, 207.65, 0.66, 0.7, 0.5 },
      { SAWTOOTH, 211, 0.66, 0.7, 0.3 } } },
  { "fanfare",
    { { SAWTOOTH, 523.25, 0, 0.15, 0.5 },
      { SAWTOOTH, 659.26, 0.16, 0.15, 0.5 },
      { SAWTOOTH, 783.99, 0.32, 0.15, 0.5 },
      { SAWTOOTH, 1046.5, 0.48, 0.7, 0.5 },
      { WOOD, 523.25, 0.48, 1.2, 0.5 },
      { WOOD, 783.99, 0.48, 1.2, 0.4 } } },
  { "time-up",
    { { WOOD, 392, 0, 0.5, 0.5 },
      { WOOD, 261.63, 0.16, 1.1, 0.6 },
      { SINE, 130.81, 0.16, 1.1, 0.3 } } },
  { "success",
    { { WOOD, 587.33, 0, 0.3, 0.5 },
      { WOOD, 739.99, 0.08, 0.3, 0.5 },
      { WOOD, 880, 0.16, 0.4, 0.5 },
      { WOOD, 1174.66, 0.26, 0.9, 0.6 } } },
  { "bonus",
    { { SINE, 1174.66, 0, 0.12, 0.5 },
      { SINE, 1567.98, 0.07, 0.12, 0.5 },
      { SINE, 2349.32, 0.14, 0.4, 0.4 } } },
  { "triumph",
    { { WOOD, 587.33, 0, 0.3, 0.5 },
      { WOOD, 880, 0.1, 0.3, 0.5 },
      { WOOD, 1174.66, 0.2, 0.3, 0.5 },
      { NOISE, 0, 0.42, 0.04, 0.3 },
      { SINE, 146.83, 0.42, 0.7, 0.6 },
      { WOOD, 880, 0.42, 1.2, 0.4 },
      { WOOD, 1479.98, 0.42, 1.2, 0.5 } } },
  { "record",
    { { SAWTOOTH, 587.33, 0, 0.1, 0.45 },
      { SAWTOOTH, 587.33, 0.13, 0.1, 0.45 },
      { SAWTOOTH, 739.99, 0.26, 0.1, 0.45 },
      { SAWTOOTH, 880, 0.39, 0.6, 0.45 },
      { WOOD, 293.66, 0.39, 1.2, 0.5 },
      { SINE, 1760, 0.55, 0.5, 0.3 },
      { SINE, 2217.46, 0.65, 0.5, 0.3 },
      { SINE, 2349.32, 0.75, 0.9, 0.3 } } },
};

static double
oscillate (const Note *note, double time, GRand *rand)
{
  double phase = 2 * G_PI * note->hertz * time;
  double sum = 0;

  switch (note->timbre)
    {
    case WOOD:
      return 0.8 * sin (phase) + 0.2 * sin (4 * phase) * exp (-40 * time);
    case SAWTOOTH:
      /* Summed from its harmonics, since a plain ramp would alias. */
      for (int harmonic = 1; harmonic * note->hertz < RATE / 4.0; harmonic++)
        sum += sin (harmonic * phase) / harmonic;
      return sum / 2;
    case NOISE:
      return g_rand_double_range (rand, -1, 1);
    case SINE:
    default:
      return sin (phase);
    }
}

static double
play (const Note *note, double time, GRand *rand)
{
  double decay = note->timbre == SAWTOOTH ? 0.8 : 5;
  double fade = MIN (time / 0.002, (note->length - time) / 0.01); /* Sharp edges would click. */

  if (fade <= 0)
    return 0;

  return note->volume * MIN (fade, 1) * exp (-decay * time / note->length) *
         oscillate (note, time, rand);
}

static void
append_number (GString *wav, guint32 number, guint n_bytes)
{
  for (guint i = 0; i < n_bytes; i++)
    g_string_append_c (wav, (char) (number >> (8 * i)));
}

static GString *
start_wav (guint n_samples)
{
  GString *wav = g_string_new ("RIFF");

  append_number (wav, 36 + 2 * n_samples, 4);
  g_string_append (wav, "WAVEfmt ");
  append_number (wav, 16, 4); /* The size of this chunk */
  append_number (wav, 1, 2);  /* PCM */
  append_number (wav, 1, 2);  /* Mono */
  append_number (wav, RATE, 4);
  append_number (wav, 2 * RATE, 4); /* Bytes a second */
  append_number (wav, 2, 2);        /* Bytes a sample */
  append_number (wav, 16, 2);       /* Bits a sample */
  g_string_append (wav, "data");
  append_number (wav, 2 * n_samples, 4);
  return wav;
}

static GString *
render (const Sound *sound)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  guint n_samples = 0;
  GString *wav;

  for (guint i = 0; i < MAX_NOTES; i++)
    n_samples = MAX (n_samples, (guint) ((sound->notes[i].start + sound->notes[i].length) * RATE));

  wav = start_wav (n_samples);
  for (guint sample = 0; sample < n_samples; sample++)
    {
      double level = 0;

      for (guint i = 0; i < MAX_NOTES; i++)
        level += play (&sound->notes[i], (double) sample / RATE - sound->notes[i].start, rand);
      append_number (wav, (guint32) lround (CLAMP (level * PEAK, -1, 1) * G_MAXINT16), 2);
    }

  return wav;
}

int
main (int argc, char **argv)
{
  for (guint i = 0; argc == 3 && i < G_N_ELEMENTS (sounds); i++)
    if (g_str_equal (argv[1], sounds[i].name))
      {
        g_autoptr (GString) wav = render (&sounds[i]);
        g_autoptr (GError) error = NULL;

        if (g_file_set_contents (argv[2], wav->str, (gssize) wav->len, &error))
          return EXIT_SUCCESS;
        g_printerr ("%s\n", error->message);
        return EXIT_FAILURE;
      }

  g_printerr ("Usage: synthesise-sound NAME OUTPUT\n");
  return EXIT_FAILURE;
}
