# What the release promised. A failure here is a fault in the product: the answers never change.
test(
  'release-boards',
  executable('test-release-boards', 'test-release-boards.c', dependencies: core_dep),
  env: test_env,
  protocol: 'tap',
  suite: 'release',
  timeout: 120,
)

if python.found()
  test(
    'release-cli',
    python,
    args: ['-B', '-m', 'unittest', 'test_release_cli'],
    depends: cli_program,
    env: test_env + {'NUMBERS_ROUND_CLI': cli_program.full_path()},
    suite: 'release',
    timeout: 240,
    workdir: meson.current_source_dir(),
  )
endif
