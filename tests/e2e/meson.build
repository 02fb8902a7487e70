e2e_env = {
  'NUMBERS_ROUND': game_program.full_path(),
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'G_SLICE': 'always-malloc',
  'PYTHONDONTWRITEBYTECODE': '1',
}

foreach name : ['arena', 'round', 'settings', 'solver', 'sound']
  test(
    'e2e-' + name,
    python,
    args: ['-W', 'ignore::ResourceWarning', '-m', 'unittest', '-v', 'test_' + name],
    depends: [game_program, compiled_schemas, sounds],
    env: e2e_env,
    priority: 1,
    suite: 'e2e',
    timeout: 600,
    workdir: meson.current_source_dir(),
  )
endforeach
