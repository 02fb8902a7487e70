game_sources = files(
  'countdown-analysis.c',
  'countdown-arena.c',
  'countdown-bot.c',
  'countdown-clock.c',
  'countdown-database.c',
  'countdown-history.c',
  'countdown-line.c',
  'countdown-lobby.c',
  'countdown-match-plan.c',
  'countdown-match.c',
  'countdown-profile.c',
  'countdown-round.c',
  'countdown-scheduler.c',
  'countdown-sheet.c',
  'countdown-statistics.c',
  'countdown-table.c',
  'countdown-typist.c',
  'countdown-workbench.c',
)

game_libraries = [core_dep, gio_dep, sqlite_dep]

game_dep = declare_dependency(
  link_with: static_library('game', game_sources, dependencies: game_libraries),
  dependencies: game_libraries,
)
