game_sources = files(
  'arena/countdown-arena.c',
  'arena/countdown-bot.c',
  'arena/countdown-lobby.c',
  'arena/countdown-table.c',
  'match/countdown-match-plan.c',
  'match/countdown-match.c',
  'match/countdown-sheet.c',
  'modes/countdown-daily-mode.c',
  'modes/countdown-free-mode.c',
  'modes/countdown-mode.c',
  'modes/countdown-practice-mode.c',
  'modes/countdown-profile.c',
  'modes/countdown-recorder.c',
  'modes/countdown-replay-mode.c',
  'round/countdown-analysis.c',
  'round/countdown-clock.c',
  'round/countdown-judge.c',
  'round/countdown-line.c',
  'round/countdown-round.c',
  'round/countdown-scheduler.c',
  'round/countdown-typist.c',
  'round/countdown-workbench.c',
  'store/countdown-database.c',
  'store/countdown-history.c',
  'store/countdown-past-round.c',
  'store/countdown-record.c',
  'store/countdown-statistics.c',
  'store/countdown-store.c',
)

game_libraries = [core_dep, gio_dep, sqlite_dep]

game_dep = declare_dependency(
  link_with: static_library('game', game_sources, dependencies: game_libraries),
  dependencies: game_libraries,
)
