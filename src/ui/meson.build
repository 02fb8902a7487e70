ui_sources = files(
  'arena/countdown-arena-page.c',
  'arena/countdown-arena-words.c',
  'arena/countdown-hearts.c',
  'arena/countdown-lobby-page.c',
  'arena/countdown-seat-editor.c',
  'arena/countdown-station.c',
  'arena/countdown-table-view.c',
  'countdown-application.c',
  'countdown-compat.c',
  'countdown-grace.c',
  'countdown-input.c',
  'countdown-key.c',
  'countdown-page.c',
  'countdown-paths.c',
  'countdown-speaker.c',
  'countdown-style.c',
  'countdown-widget-utils.c',
  'countdown-window.c',
  'countdown-words.c',
  'dialogs/countdown-dialogs.c',
  'home/countdown-home-page.c',
  'home/countdown-mode-card.c',
  'round/countdown-result-view.c',
  'round/countdown-reveal.c',
  'round/countdown-round-page.c',
  'round/countdown-round-view.c',
  'solver/countdown-solution-list.c',
  'solver/countdown-solution-page.c',
  'solver/countdown-solver-page.c',
  'solver/countdown-target-map.c',
  'statistics/countdown-statistics-page.c',
  'widgets/countdown-bench-layout.c',
  'widgets/countdown-bench.c',
  'widgets/countdown-board-entry.c',
  'widgets/countdown-board-strip.c',
  'widgets/countdown-columns.c',
  'widgets/countdown-confetti.c',
  'widgets/countdown-dial.c',
  'widgets/countdown-numeral.c',
  'widgets/countdown-rack.c',
  'widgets/countdown-rules-picker.c',
  'widgets/countdown-stepper.c',
  'widgets/countdown-working-view.c',
)

ui_resources = gnome.compile_resources(
  'resources',
  'numbers-round.gresource.xml',
  c_name: 'countdown',
)

ui_libraries = [game_dep, gtk_dep, adwaita_dep, canberra_dep]

# Linked whole, because nothing refers to the resources by name.
ui_dep = declare_dependency(
  link_whole: static_library('ui', ui_sources, ui_resources, dependencies: ui_libraries),
  dependencies: ui_libraries,
)
