import time

from case import GameTest, desktop
from desktop import run, wait_for
from game import APP_ID, GTK_LEAKS

MARKUP = "<b>A & B</b>"


def press_once_read(game, key):
    """A new screen ignores Enter and Space for a moment."""
    time.sleep(0.8)
    game.press(key)


class MatchTest(GameTest):
    def test_three_players_by_keyboard_alone(self):
        self.set("match-rounds", "1")
        game = self.launch()
        game.tab_to("Match")
        game.press("Return")
        game.see_focus("Start")
        game.tab_to("Name of player 1")
        game.press("shift+Tab", "Up")
        game.see_placed("Name of player 3")
        game.press("Tab")
        game.type(f"{MARKUP}\tBea\tCy\n")
        game.see(f"{MARKUP}, how many large numbers?")
        game.tab_to("Enter a Board by Hand")
        press_once_read(game, "space")
        game.see_focus("Tiles")
        game.type("75 25 10 9 6 3\n756\n")
        game.see("Target 756", "Pens Down")
        press_once_read(game, "Return")
        game.see_focus(f"Declaration of {MARKUP}")
        game.type("759\n756\n\n")
        game.see("Bea, show how you made 756")
        game.press("f")
        game.see(f"{MARKUP}, show how you made 759")
        game.type("75 x 10 + 6\n")
        game.see("That makes 756, but 759 was declared")
        game.type("75 x 10 + 9 = 759\n")
        game.see(f"{MARKUP} leads", "756, not proved", "759 · 7 points", "No declaration")
        self.assertNotIn("75 × 10 = 750", game.names())
        game.press("b", "b")
        game.see("756 in 2 steps", "75 × 10 = 750")
        press_once_read(game, "Return")
        game.see(f"{MARKUP} wins", "Rematch")

    def test_survives_a_kill_a_quit_and_going_back(self):
        self.set("match-rounds", "1")
        self.set("match-names", f"['{MARKUP}', 'Bea']")
        game = self.open_set_up("Start")
        game.tab_to("Enter a Board by Hand")
        press_once_read(game, "space")
        game.see_focus("Tiles")
        game.type("75 25 10 9 6 3\n756\n")
        game.see("Target 756", "Pens Down")
        time.sleep(0.5)  # The store writes in the background.
        game.kill()

        game = self.open_set_up("Resume round 1 of 1")
        game.see_focus("Resume")
        press_once_read(game, "Return")
        game.see("Target 756", "Pens Down")
        press_once_read(game, "Return")
        game.see_focus(f"Declaration of {MARKUP}")
        game.type("759\n756\n")
        game.see("Bea, show how you made 756")
        game.quit()

        game = self.open_set_up("Resume round 1 of 1")
        game.see("Bea, show how you made 756")
        game.press("alt+Left")
        game.click("New Game")
        game.answer("Start a New Game?", "c")
        game.click("Resume round 1 of 1")
        game.click("Accept (A)")
        game.see("Bea leads")
        press_once_read(game, "Return")
        game.see("Bea wins")
        game.press("alt+Left")
        game.see_focus("Start")

    def open_set_up(self, main_button):
        game = self.launch()
        run("gapplication", "action", APP_ID, "match")
        game.see("Computer opponents")
        game.see_focus(main_button)
        game.press("Return")
        return game

    def test_gtk_dialogs_give_way_to_a_round(self):
        game = self.launch(**GTK_LEAKS)
        for button in "Save as PDF…", "Print…":
            run("gapplication", "action", APP_ID, "worksheets")
            if button == "Print…":
                game.answer("Leave This Game?", "l")
            game.click(button)
            game.await_dialog()
            time.sleep(1.5)  # GTK complains if its dialog is closed while it is still loading.
            run("gapplication", "action", APP_ID, "new-round")
            game.see("Give Up")

    def test_worksheet_has_its_answers_on_a_second_page(self):
        path = desktop.root / "sheet.pdf"
        game = self.launch(**GTK_LEAKS)
        run("gapplication", "action", APP_ID, "worksheets")
        game.click("Save as PDF…")
        game.await_dialog()
        game.see("Save")
        game.press("ctrl+a")
        game.type(f"{path}\n")
        wait_for(lambda: path.exists() and b"%%EOF" in path.read_bytes(), "the PDF")
        boards, answers, _ = run("pdftotext", path, "-").split("\f")
        self.assertIn("8.", boards)
        self.assertNotIn("=", boards)
        self.assertGreaterEqual(answers.count("="), 8)
