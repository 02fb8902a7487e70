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
    game.quit()


def take_round() -> None:
    game = Game(link("75 25 10 9 6 3", 756, opponent="contender", seed=3))
    game.see("Target 756")
    game.type("(75+9)*")
    game.see("22 s")
    save(game, "round")


def take_result() -> None:
    game = Game(link("75 9 3 1 1 2", 702, opponent="novice", seed=3))
    game.see("Target 702")
    game.type("1*2" + "3+4*6+5+2\n")
    game.see("Next Round")
    save(game, "result")


def take_solver() -> None:
    game = Game("--solver")
    game.see_focus("Tiles")
    game.type("100 75 50 25 6 3\n952\n")
    game.see("2 distinct solutions")
    game.press("space")
    game.see("Step 1 of 5")
    save(game, "solver")


def take_arena() -> None:
    game = Game("--arena")
    game.see_focus("Start")
    game.press("Return")
    game.see_part("1st", timeout=60)
    save(game, "arena")


def main() -> None:
    desktop = Desktop()
    try:
        for take in take_round, take_result, take_solver, take_arena:
            take()
    finally:
        desktop.close()


if __name__ == "__main__":
    main()
