core_sources = files(
  'countdown-board.c',
  'countdown-dealer.c',
  'countdown-error.c',
  'countdown-link.c',
  'countdown-number.c',
  'countdown-opponent.c',
  'countdown-reach.c',
  'countdown-rules.c',
  'countdown-score.c',
  'countdown-search.c',
  'countdown-solver.c',
  'countdown-subsets.c',
  'countdown-text.c',
  'countdown-value-set.c',
  'countdown-working.c',
)

core_dep = declare_dependency(
  link_with: static_library(
    'core',
    core_sources,
    include_directories: source_includes,
    dependencies: [glib_dep, math_dep],
  ),
  include_directories: source_includes,
  dependencies: [glib_dep, math_dep],
)
