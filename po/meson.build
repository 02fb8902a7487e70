# Line numbers would change every translation with each edit of the source.
translations = i18n.gettext(meson.project_name(), preset: 'glib', args: '--add-location=file')[0]
