id: io.github.numbersround.NumbersRound
runtime: org.gnome.Platform
runtime-version: '50'
sdk: org.gnome.Sdk
command: numbers-round
# The game is in no software catalogue, and composing an entry needs a tool that not every SDK has.
appstream-compose: false
# A single-file bundle would leave out an extension that held the translations.
separate-locales: false
finish-args:
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --device=dri
  - --socket=pulseaudio
  # To listen for phones, once the host invites them.
  - --share=network
cleanup:
  - /include
  - /lib/pkgconfig
  - /share/doc
  - /share/gtk-doc
  - /share/vala
  - '*.a'
  - '*.la'
modules:
  - name: libcanberra
    config-opts:
      - --enable-pulse
      - --with-builtin=pulse
      - --disable-static
      - --disable-gtk
      - --disable-gtk3
      - --disable-gtk-doc
      - --disable-oss
      - --disable-alsa
      - --disable-gstreamer
      - --disable-udev
      - --disable-tdb
      - --disable-lynx
    sources:
      - type: archive
        url: https://0pointer.de/lennart/projects/libcanberra/libcanberra-0.30.tar.xz
        mirror-urls:
          - https://deb.debian.org/debian/pool/main/libc/libcanberra/libcanberra_0.30.orig.tar.xz
          - https://archive.ubuntu.com/ubuntu/pool/main/libc/libcanberra/libcanberra_0.30.orig.tar.xz
          - http://0pointer.de/lennart/projects/libcanberra/libcanberra-0.30.tar.xz
        sha256: c2b671e67e0c288a69fc33dc1b6f1b534d07882c2aceed37004bf48c601afa72
  # It has no install step or pkg-config file of its own.
  - name: qrcodegen
    buildsystem: simple
    build-commands:
      - make -C c libqrcodegen.a CFLAGS="$CFLAGS -O2 -fPIC"
      - install -D -m 644 -t /app/lib c/libqrcodegen.a
      - install -D -m 644 -t /app/include/qrcodegen c/qrcodegen.h
      - install -D -m 644 -t /app/lib/pkgconfig qrcodegen.pc
    sources:
      - type: archive
        url: https://github.com/nayuki/QR-Code-generator/archive/refs/tags/v1.8.0.tar.gz
        sha256: 2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60
      - type: inline
        dest-filename: qrcodegen.pc
        contents: |
          Name: qrcodegen
          Description: QR Code generator library
          Version: 1.8.0
          Cflags: -I/app/include/qrcodegen
          Libs: -L/app/lib -lqrcodegen
  - name: numbers-round
    buildsystem: meson
    builddir: true
    config-opts:
      - --buildtype=release
      - -Dphones=enabled
      - -Dtests=false
    sources:
      - type: dir
        path: ..
        skip:
          - .git
          - .flatpak-builder
          - _build
          - _build-flatpak
          - _build-new
          - _build-release
          - _build-sanitize
          - _new-stack
