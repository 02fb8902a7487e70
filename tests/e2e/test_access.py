import time

from case import GameTest
from desktop import run
from game import APP_ID, link

CONTROLS = {"push button", "button", "toggle button", "check box", "radio button", "switch",
            "combo box", "entry", "text", "spin button", "list item"}
SECTIONS = {"daily": "Play Board 1", "practice": "Lessons", "solver": "Any Numbers",
            "class": "Print…", "statistics": "Past Rounds"}


class AccessTest(GameTest):
    def check(self, game, sign):
        """Every control, and whatever has the focus, has a name that is not its type's."""
        game.see_part(sign)
        for name, node in game.nodes():
            inert = node.role == "list item" and not node.focusable
            if (node.role in CONTROLS and not inert) or node.focused:
                # The parts of a drop-down or a spin button are named by the whole.
                whole = node.parent if node.parent.role in CONTROLS else node
                self.assertRegex(whole.name or name, r"^(?!Gtk|Adw|Countdown).",
                                 f"{node} in {node.parent}, beside {sign}")
        self.assertTrue(game.focused(), f"nothing has the focus beside {sign}")

    def test_rounds_and_sections(self):
        game = self.launch()
        self.check(game, "How many large numbers?")
        game.press("Return")
        self.check(game, "Give Up")
        game.type("p")
        self.check(game, "Resume")
        game.type("p1\n")
        self.check(game, "Next Round")
        game.tab_to("Other Ways ›")
        self.check(game, "How to find")
        game.click("Other Ways ›")
        self.check(game, "can be reached")
        for action, sign in SECTIONS.items():
            run("gapplication", "action", APP_ID, action)
            self.check(game, sign)
        game.press("Return")
        self.check(game, "→")

    def test_dialogs(self):
        game = self.launch(link("1 2", 3, seconds=0))
        for action, sign in (("preferences", "Tile Values"), ("how-to-play", "Techniques"),
                             ("shortcuts", "Add, subtract")):
            run("gapplication", "action", APP_ID, action)
            game.await_dialog()
            self.check(game, sign)
            game.press("Escape")
            game.see_no(sign)

    def test_match_and_arena(self):
        game = self.launch("--arena")
        game.click("Options")
        self.check(game, "Cards up to 13")
        game.click("Start")
        self.check(game, "Player 1: I have 24 (A)")
        run("gapplication", "action", APP_ID, "match")
        self.check(game, "Who is playing?")
        for sign in "how many large numbers?", "Pens Down", "What did you get?":
            time.sleep(0.8)
            game.press("Return")
            self.check(game, sign)
        game.type("\n\n")
        self.check(game, "Show the Best Answer")
