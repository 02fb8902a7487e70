"""Seeded random keys, clicks and actions. ROUGH_SEED and ROUGH_EVENTS choose a longer run."""

import os
import random
import subprocess

from case import GameTest
from desktop import run
from game import APP_ID, GTK_LEAKS, link

KEYS = [*"123456" * 3, *"7890", "parenleft", "parenright", "Home", "alt+s",
        *["plus", "minus", "asterisk", "slash"] * 3, *["Return"] * 8, *["Tab"] * 5,
        *"askfbchptr", "space", "space", "Escape", "BackSpace", "Delete", "equal", "Left", "Down",
        "ctrl+z", "ctrl+shift+z", "alt+l", "alt+l", "alt+Left"]
ACTIONS = [["new-round"], ["solver"], ["arena"], ["arena"], ["match"], ["match"], ["daily"],
           ["practice"], ["statistics"], ["how-to-play"], ["rush"],
           ["open-link", repr(link("75 25 10 9 6 3", 756, television=1, seconds=1))],
           ["open-link", repr(link("3 3 8 8", 24, rules=24, seconds=1))],
           ["open-link", repr(link("9 8 7 6 5 4 3 2", 9999, opponent="novice", seconds=1))],
           ["open-link", "'nonsense'"]]
# A stray click may invite phones and choose an address, so the game gets a network of its own.
OFFLINE = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "-"]


def random_event(rand):
    if rand.random() < 0.75:
        return ["key", "--delay", 4, rand.choice(KEYS)]
    # Below the header bar, whose buttons would close or hide the window.
    return ["mousemove", rand.randrange(20, 880), rand.randrange(70, 690), "click", "--delay", 4, 1]


class RoughTest(GameTest):
    def test_rough_handling(self):
        if subprocess.run([*OFFLINE, "true"]).returncode != 0:
            self.skipTest("this system allows no network namespace")
        rand = random.Random(int(os.environ.get("ROUGH_SEED", 1)))
        self.set("clock-seconds", "2")
        self.set("arena-seats", "[(0, '', 0, 38, 39), (0, '', 1, 45, 46), (3, '', 2, 55, 56),"
                                " (4, '', 3, 113, 114)]")
        game = self.launch(command=[*OFFLINE, os.environ["NUMBERS_ROUND"]], animations=True,
                           G_DEBUG="fatal-criticals", **GTK_LEAKS)
        game.resize(900, 700)
        for batch in range(int(os.environ.get("ROUGH_EVENTS", 1200)) // 40):
            if batch % 3 == 0:
                subprocess.run(["gapplication", "action", APP_ID, *rand.choice(ACTIONS)])
                run("xdotool", "sleep", 0.2, "key", "alt+l", "sleep", 0.1, "key", "Return")
            for _ in range(40):
                run("xdotool", *random_event(rand))
            self.assertIsNone(game.process.poll(), game.errors())
