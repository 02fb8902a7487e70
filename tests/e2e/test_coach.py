from case import GameTest, desktop
from desktop import wait_for
from game import GTK_LEAKS, link


class CoachTest(GameTest):
    def test_review_and_try_again_from_here(self):
        game = self.launch(link("75 25 10 9 6 3", 756, seconds=0))
        game.see("Target 756")
        game.type("1*3" + "2-4" + "5+6" + "3+6\n")
        game.see("3 away · 7 points", "756 out of reach",
                 "750 is 6 short of 756, and the 6 is on the board.")
        game.tab_to("Review This Round")
        wait_for(lambda: game.press("space") or "Your steps" in game.names(), "the review")
        game.see_focus("Try Again From Here")
        game.press("Return")
        game.see("Tile 3: 750, made", "Tile 5: 6")
        game.type("hh")
        game.see("One step makes 756")
        game.type("3+5")
        game.see("Exact · 10 points")

    def test_daily_progress_survives_a_restart_and_exports(self):
        game = self.launch()
        game.click("Daily")
        game.see_focus("Play Board 1")
        game.press("Return")
        game.see("Daily · board 1 of 5")
        game.type("1\n")
        game.see("Continue")
        game.quit()

        game = self.launch(**GTK_LEAKS)
        game.click("Daily")
        game.see("Play Board 2", "Missed")
        game.press("Escape")
        game.click("Statistics")
        game.click("Export CSV…")
        game.await_dialog()
        game.see("Save")
        game.press("ctrl+a")
        game.type(f"{desktop.root}/rounds.csv\n")
        wait_for((desktop.root / "rounds.csv").exists, "the export")
        self.assertIn(",daily,classic,", (desktop.root / "rounds.csv").read_text())
