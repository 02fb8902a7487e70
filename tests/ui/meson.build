harness_dep = declare_dependency(
  link_with: static_library(
    'harness',
    'harness.c',
    dependencies: [fixtures_dep, gtk_dep, adwaita_dep],
  ),
  dependencies: [fixtures_dep, ui_dep],
)

with_display = files('with_display.py')

ui_tests = [
  'round-page',
  'solver-pages',
]

foreach name : ui_tests
  test(
    name,
    python,
    args: [
      with_display,
      get_option('widget_display'),
      executable('test-' + name, 'test-@0@.c'.format(name), dependencies: harness_dep),
    ],
    depends: compiled_schemas,
    env: test_env,
    protocol: 'tap',
    suite: 'ui',
    timeout: 240,
  )
endforeach
