name: Flatpak
on:
  push:
    branches: [main]
  workflow_dispatch:

jobs:
  bundle:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: sudo apt-get update && sudo apt-get install -y flatpak flatpak-builder
      - run: flatpak remote-add --user flathub https://dl.flathub.org/repo/flathub.flatpakrepo
      - run: >-
          flatpak-builder --user --install-deps-from=flathub --repo="$RUNNER_TEMP/repo"
          _build-flatpak build-aux/io.github.numbersround.NumbersRound.yml
      - run: >-
          flatpak build-bundle --runtime-repo=https://dl.flathub.org/repo/flathub.flatpakrepo
          "$RUNNER_TEMP/repo" numbers-round.flatpak io.github.numbersround.NumbersRound
      - uses: actions/upload-artifact@v7
        with:
          name: numbers-round.flatpak
          path: numbers-round.flatpak
