"""The command line of release 1.0.0. The tables beside this file are its answers."""

import os
import subprocess
import unittest
from pathlib import Path

CLI = os.environ["NUMBERS_ROUND_CLI"]
TECHNIQUES = {"nearest-multiple", "split", "factors", "make-small", "overshoot", "add-up"}


def cli(arguments, given=""):
    done = subprocess.run([CLI, *arguments.split()], input=given.encode(), capture_output=True)
    return done.returncode, done.stdout.decode(), done.stderr.decode()


def read_table(name):
    lines = Path(__file__).with_name(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines[1:]]


class ReleaseTest(unittest.TestCase):
    def ask(self, command, rules, line):
        """Returns the fields of the one line that answers a batch of one."""
        status, out, complaint = cli(f"{command} --batch --rules {rules}", line + "\n")
        self.assertEqual((status, complaint), (0, ""))
        self.assertRegex(out, r"\A.+\n\Z")
        return out[:-1].split("\t")

    def assert_makes(self, rules, board, expression, value):
        self.assertRegex(expression, r"\A[-+*/() 0-9]+\Z")
        self.assertEqual(self.ask("check", rules, f"{board}: {expression}"), ["ok", value])
        self.assertAlmostEqual(eval(expression), int(value))

    def test_deal(self):
        for options, *boards in read_table("deals.tsv"):
            with self.subTest(options):
                self.assertEqual(cli("deal " + options), (0, "\n".join(boards) + "\n", ""))

    def test_deal_is_one_classic_board_by_default(self):
        self.assertEqual(cli("deal --seed=42")[1], "100 50 8 2 6 10 273\n")
        self.assertRegex(cli("deal")[1], r"\A(\d+ ){6}\d{3}\n\Z")

    def test_solve(self):
        for rules, board, *expected in read_table("solutions.tsv"):
            with self.subTest(rules=rules, board=board):
                fields = self.ask("solve", rules, board)
                self.assertEqual(fields[:3], expected)
                if expected != ["none"]:
                    value, _, steps, expression = fields
                    self.assert_makes(rules, board, expression, value)
                    self.assertEqual(sum(map(expression.count, "+-*/")), int(steps))

    def test_rate(self):
        """The difficulty and the choice of technique are a model's, and may be refitted."""
        for rules, board, value, *_ in read_table("solutions.tsv"):
            with self.subTest(rules=rules, board=board):
                fields = self.ask("rate", rules, board)
                if value == "none":
                    self.assertEqual(fields, ["inf", "none"])
                    continue
                difficulty, technique, rated_value, expression = fields
                self.assertRegex(difficulty, r"\A\d+\.\d+\Z")
                self.assertIn(technique, TECHNIQUES)
                self.assertEqual(rated_value, value)
                self.assert_makes(rules, board, expression, value)

    def test_technique_identifiers(self):
        """Each of these boards has one solution, so no model has a choice to make."""
        for board, technique in (("75 10 6 756", "nearest-multiple"), ("75 3 9 702", "split"),
                                 ("9 8 7 504", "factors"), ("100 8 75 25 803", "make-small"),
                                 ("50 9 8 2 229", "overshoot"), ("100 75 8 183", "add-up")):
            with self.subTest(board):
                self.assertEqual(self.ask("rate", "classic", board)[1], technique)

    def test_targets(self):
        for rules, tiles, steps in read_table("targets.tsv"):
            with self.subTest(rules=rules, tiles=tiles):
                self.assertEqual(self.ask("targets", rules, tiles), [steps])

    def test_check(self):
        for rules, line, *expected in read_table("checks.tsv"):
            with self.subTest(rules=rules, line=line):
                self.assertEqual(self.ask("check", rules, line), expected)

    def test_batch_separators_and_comments(self):
        given = "\ufeff# boards\r\n2 3 6\r\n\n2,3,6 # again\n2;3;6\n2\t3\t6"
        status, out, _ = cli("solve --batch", given)
        self.assertEqual(status, 0)
        self.assertRegex(out, r"\A(6\t0\t1\t[23] \* [23]\n){4}\Z")
        self.assertEqual(cli("solve --batch"), (0, "", ""))

    def test_bad_lines_are_numbered_and_the_rest_go_on(self):
        bad = ["1 pear 3", "5", "0 2 3", "1000 2 3", "1 2 10000", "1 2 3 4 5 6 7 8 9 10"]
        errors = "".join(rf"error\tline {i + 3}: [^\t\n]+\n" for i in range(len(bad)))
        for command, suffix, answer in (("solve", "", r"6\t0\t1\t.+"), ("rate", "", r".+\t6\t.+"),
                                        ("targets", "", r"[-\d]{900}"),
                                        ("check", ": 2*3", r"ok\t6")):
            with self.subTest(command):
                given = "# skipped\n\n" + "".join(f"{line}{suffix}\n" for line in [*bad, "2 3 6"])
                status, out, _ = cli(command + " --batch", given)
                self.assertEqual(status, 1)
                self.assertRegex(out, rf"\A{errors}{answer}\n\Z")

    def test_commands_and_flags(self):
        for arguments, figures in (
                ("solve 100 75 50 25 6 3 --target 952", r"952\D+5\b"),
                ("solve 100 75 50 25 6 3 -t 952 --all", r"(?s)\b2 distinct.* 50 \+ 25.* ÷ 25"),
                ("--target=24 --rules=24 solve 3 3 8 8", r"24\D+3\b"),
                ("solve 1 1 1 1 --target 24 --rules 24", r"\S"),
                ("targets 100 2 3", r"19\D+900\b"),
                ("check 75 10 9 --target 756 75*10+9", r"759\D+3\D+7\b"),
                ("rate 75 10 6 --target 756", r"756\D+2\b"),
                ("--version", r"\Anumbers-round-cli \d+\.\d+"),
                ("--help", r"(?s)solve.*targets.*check.*rate.*deal.*census"),
                ("-h", "--batch")):
            with self.subTest(arguments):
                status, out, complaint = cli(arguments)
                self.assertEqual((status, complaint), (0, ""))
                self.assertRegex(out, figures)

    def test_failures(self):
        bad_usage = ("", "frobnicate", "--frobnicate", "solve 1 2", "solve 1 --target 5",
                     "solve 1 2 --target 0", "solve 1 2 --target 3 --rules no", "solve --batch 1",
                     "deal --large 5", "deal --count 0", "deal --seed 4294967296", "deal --batch",
                     "census --batch")
        for arguments, expected in {"check 75 10 9 --target 756 75*8": 1,
                                    **dict.fromkeys(bad_usage, 2)}.items():
            with self.subTest(arguments):
                status, out, complaint = cli(arguments)
                self.assertEqual((status, out), (expected, ""))
                self.assertTrue(complaint)
