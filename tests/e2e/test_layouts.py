"""Keys are sent by position, as X keycodes, so that nothing adds the Shift that a layout needs."""

import time

from case import GameTest
from desktop import run, wait_for
from game import APP_ID, GTK_LEAKS, link

EASY = link("75 25 10 9 6 3", 756, seconds=0)
WON = "Exact · 10 points"

ESCAPE, RETURN, CTRL, SHIFT, CAPS_LOCK, NUM_LOCK, ALT_GR = 9, 36, 37, 50, 66, 77, 108
Q, Y, P, F, H, Z, V, W = 24, 29, 33, 41, 43, 52, 55, 25  # Where QWERTY has them.
TOP_ROW = dict(zip("1234567890", range(10, 20)))
KEYPAD = dict(zip("0123456789*+", (90, 87, 88, 89, 83, 84, 85, 79, 80, 81, 63, 86)))

# A tuple is a chord.
US = {**TOP_ROW, "*": (SHIFT, 17), "+": (SHIFT, 21), "(": (SHIFT, 18), ")": (SHIFT, 19), "z": Z}
LAYOUTS = {
    "us": US,
    "fr": {**US, "5": (SHIFT, 14), "6": (SHIFT, 15), "*": 51, "(": 14, ")": 20, "z": W},
    "de": {**US, "*": (SHIFT, 35), "+": 35, "(": (SHIFT, 17), ")": (SHIFT, 18), "z": Y},
    "ru": US,
    "ir": {**US, "*": (SHIFT, 15), "+": (SHIFT, 21), "(": (SHIFT, 19), ")": (SHIFT, 18)},
}


def press(*keys):
    words = []
    for key in keys:
        chord = key if isinstance(key, tuple) else (key,)
        for verb, codes in ("keydown", chord), ("keyup", reversed(chord)):
            for code in codes:
                words += [verb, "--delay", 5, f"{code:02}"]  # A lone digit would name a keysym.
    run("xdotool", *words)


def write(keys, text):
    press(*(keys[character] for character in text))


class LayoutTest(GameTest):
    def launch_with(self, layout, *arguments, **environment):
        game = self.launch(*arguments, **environment)
        self.addCleanup(run, "setxkbmap", "us")
        self.switch_to(layout)
        return game

    def switch_to(self, layout):
        run("setxkbmap", layout)
        time.sleep(0.2)  # X tells the game about the new layout in its own time.

    def lock(self, key):
        press(key)
        self.addCleanup(press, key)

    def play_a_round(self, layout):
        keys = LAYOUTS[layout]
        game = self.launch_with(layout)
        game.see_focus("Play")
        write(keys, "3")
        wait_for(lambda: run("gsettings", "get", APP_ID, "large-tiles") == "3\n", "three large")
        run(*game.command, EASY)
        game.see("Target 756")
        press(P)
        game.see("Paused")
        press(P, H)
        game.see_part("Try")
        write(keys, "1*4")
        game.see("75 × 9 = 675")
        press((CTRL, keys["z"]))
        game.see("Tile 4: 9")
        write(keys, "1*3+5")
        game.see("750 + 6 = 756", "Next Round")

    def test_us(self):
        self.play_a_round("us")

    def test_fr(self):
        self.play_a_round("fr")

    def test_de(self):
        self.play_a_round("de")

    def test_ru(self):
        self.play_a_round("ru")

    def test_ir(self):
        self.play_a_round("ir")
