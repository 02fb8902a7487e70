id: io.github.numbersround.NumbersRound
runtime: org.gnome.Platform
runtime-version: '50'
sdk: org.gnome.Sdk
command: numbers-round
# The game is in no software catalogue, and composing an entry needs a tool that not every SDK has.
appstream-compose: false
finish-args:
  - --share=ipc
  - --socket=wayland
  - --socket=fallback-x11
  - --device=dri
  - --socket=pulseaudio
cleanup:
  - /include
  - /lib/pkgconfig
  - /share/doc
  - /share/gtk-doc
  - /share/vala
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
        url: http://0pointer.de/lennart/projects/libcanberra/libcanberra-0.30.tar.xz
        sha256: c2b671e67e0c288a69fc33dc1b6f1b534d07882c2aceed37004bf48c601afa72
  - name: numbers-round
    buildsystem: meson
    builddir: true
    config-opts:
      - --buildtype=release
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
