source_includes = include_directories('.', '..')

# Each layer is given only what it may use: ui → room → game → core, and cli → core.
subdir('core')
subdir('cli')
subdir('game')
subdir('room')
subdir('ui')

game_program = executable('numbers-round', 'main.c', dependencies: ui_dep, install: true)

executable('fit-difficulty', '../build-aux/fit-difficulty.c', dependencies: core_dep)
executable('fit-features', '../build-aux/fit-features.c', dependencies: core_dep)
