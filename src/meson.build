source_includes = include_directories('.', '..')

# Each layer is given only what it may use: ui → game → core.
subdir('core')
