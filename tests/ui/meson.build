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
  'daily-page',
  'every-screen',
  'round-page',
  'rush-page',
  'shortcuts',
  'solver-pages',
  'start',
  'starter-page',
  'worksheet',
]

foreach name : ui_tests
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: harness_dep)
  # Layout needs frames, and Broadway draws few without a browser.
  measures = name == 'every-screen'
  foreach language : measures ? ['en', 'es', 'fr', 'nl', 'zh_CN'] : ['en']
    test(
      language == 'en' ? name : name + '-' + language,
      python,
      args: [with_display, measures ? 'x11' : get_option('widget_display'), program],
      depends: [compiled_schemas, server_module, french_locale, translations],
      env: test_env + (language == 'en' ? {} : french_env + {'LANGUAGE': language}) + {
        'MODULES': meson.project_build_root() / 'src/room/server',
        'TRANSLATIONS': meson.project_build_root() / 'po',
      },
      protocol: 'tap',
      suite: 'ui',
      timeout: 240,
    )
  endforeach
endforeach
