cli_sources = files(
  'countdown-arguments.c',
  'countdown-batch.c',
  'countdown-commands.c',
  'countdown-line-reader.c',
  'main.c',
)

cli_program = executable('numbers-round-cli', cli_sources, dependencies: core_dep, install: true)
