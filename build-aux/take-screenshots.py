#!/usr/bin/python3
"""Retakes data/screenshots from the real program. Run build-aux/test first; needs ImageMagick."""

import os
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "tests/e2e"))
os.environ.setdefault("NUMBERS_ROUND", str(ROOT / "_build/src/numbers-round"))

from desktop import Desktop  # noqa: E402
from game import Game, link  # noqa: E402


def save(game: Game, name: str) -> None:
    game.screenshot(ROOT / f"data/screenshots/{name}.png")


def take_round() -> None:
    game = Game(link("75 25 10 9 6 3", 756, opponent="contender", seed=3))
    game.see("Target 756")
    game.type("1+4*")
    game.see("22 s")
    save(game, "round")
    game.quit()


def main() -> None:
    desktop = Desktop()
    try:
        take_round()
    finally:
        desktop.close()


if __name__ == "__main__":
    main()
