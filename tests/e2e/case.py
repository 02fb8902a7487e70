"""The base of the end-to-end tests: one desktop for a file, and fresh settings for each test."""

import atexit
import shutil
import unittest

from desktop import Desktop, run
from game import APP_ID, Game

desktop = Desktop()
atexit.register(desktop.close)


class GameTest(unittest.TestCase):
    def setUp(self):
        run("gsettings", "reset-recursively", APP_ID)
        self.set("room-address", "127.0.0.1")
        shutil.rmtree(desktop.root / "data/numbers-round", ignore_errors=True)

    def set(self, key, value):
        run("gsettings", "set", APP_ID, key, value)

    def launch(self, *arguments, animations=False, **environment):
        desktop.set_animations(animations)
        game = Game(*arguments, **environment)
        self.addCleanup(game.quit)
        return game
