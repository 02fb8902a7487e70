room_sources = files(
  'class/countdown-class-party.c',
  'class/countdown-desk.c',
  'countdown-addresses.c',
  'countdown-door.c',
  'countdown-party.c',
  'countdown-room.c',
  'countdown-screen.c',
)

room_libraries = [game_dep, dependency('gmodule-2.0', include_type: 'system')]

room_dep = declare_dependency(
  link_with: static_library('room', room_sources, dependencies: room_libraries),
  dependencies: room_libraries,
)

subdir('server')
