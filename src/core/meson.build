core_sources = files(
  'countdown-board.c',
  'countdown-census.c',
  'countdown-dealer.c',
  'countdown-error.c',
  'countdown-expression.c',
  'countdown-link.c',
  'countdown-number.c',
  'countdown-opponent.c',
  'countdown-phrases.c',
  'countdown-reach.c',
  'countdown-rules.c',
  'countdown-score.c',
  'countdown-search.c',
  'countdown-solutions.c',
  'countdown-solver.c',
  'countdown-subsets.c',
  'countdown-sum-syntax.c',
  'countdown-sum.c',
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
