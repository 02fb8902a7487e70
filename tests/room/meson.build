room_tests = [
  'arena-party',
  'class-party',
  'match-party',
]

foreach name : room_tests
  test(
    name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: [fixtures_dep, room_dep]),
    depends: [compiled_schemas, server_module],
    env: test_env + {'G_TEST_BUILDDIR': meson.project_build_root()},
    protocol: 'tap',
    suite: 'room',
    timeout: 240,
  )
endforeach
