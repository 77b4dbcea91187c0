"""Tests the installed package. `.ci/run wheel` installs it and runs them."""

import contextlib
import doctest
import importlib.metadata
import importlib.resources
import os
import signal
import tempfile
import threading
import unittest
from pathlib import Path

import dolmen

ROOT = Path(__file__).parents[3]
A_DAY = 86_400


class InScratchFolder(unittest.TestCase):
    def setUp(self):
        self.enterContext(contextlib.chdir(self.enterContext(tempfile.TemporaryDirectory())))


class Package(InScratchFolder):
    def test_the_examples_in_the_docs_hold(self):
        failed, attempted = doctest.testfile(str(ROOT / "docs/python.md"), module_relative=False)
        self.assertEqual(failed, 0)
        self.assertGreater(attempted, 30)

    def test_it_is_typed_and_has_the_engines_version(self):
        self.assertTrue(importlib.resources.files("dolmen").joinpath("py.typed").is_file())
        self.assertEqual(importlib.metadata.version("dolmen"), dolmen.__version__)


class Rules(unittest.TestCase):
    def test_six_in_a_row_wins_only_where_the_rule_says(self):
        moves = "a1a9b1c9c1e9e1g9f1i9d1"
        winners = {
            rule: (ending := dolmen.Game(moves, rule=rule).ending) and ending.winner
            for rule in ("freestyle", "standard", "renju", "caro", "caro-overline")
        }
        expected = {"freestyle": "black", "renju": "white", "caro-overline": "black"}
        self.assertEqual(winners, {"standard": None, "caro": None, **expected})

    def test_a_refused_move_changes_nothing(self):
        game = dolmen.Game(["h8", "pass"], size=(9, 11))
        for move in ("h8", "j1", "", "h8i9", None):
            with self.assertRaises(dolmen.Error):
                game.play(move)
        self.assertEqual((game.moves, game.position.size), (("h8", "pass"), (9, 11)))

    def test_positions_are_equal_whatever_the_order_of_moves(self):
        self.assertEqual(len({dolmen.Game(m).position for m in ("h8i9j9", "j9i9h8", "h8j9i9")}), 2)

    def test_a_notebook_gets_a_picture(self):
        self.assertIn("<svg", dolmen.Game("h8").position._repr_svg_())

    def test_text_never_names_a_file(self):
        with self.assertRaises(dolmen.Error):
            dolmen.Game(str(ROOT / "tests/protocol/gomoku/formats/win_v1.sgf"))


class Searches(unittest.TestCase):
    def test_a_result_does_not_depend_on_earlier_searches(self):
        first = dolmen.analyse("h8i9j8", depth=10, lines=2)
        second = dolmen.analyse("h8i9j8", depth=10, lines=2)
        self.assertEqual((second.lines, second.nodes), (first.lines, first.nodes))
        self.assertLess(dolmen.analyse("h8i9j8", depth=10, lines=2, reuse=True).nodes, first.nodes)

    def test_ctrl_c_ends_every_long_search(self):
        searches = {
            "analyse": lambda: dolmen.analyse("h8i9", time=A_DAY, threads=2),
            "review": lambda: dolmen.review("h8i9", time=A_DAY),
            "solve": lambda: dolmen.solve("h8i9", time=A_DAY),
            "choose_move": lambda: dolmen.choose_move("h8i9", nodes=10**12),
        }
        previous = signal.signal(signal.SIGINT, signal.default_int_handler)
        self.addCleanup(signal.signal, signal.SIGINT, previous)
        for name, search in searches.items():
            # The timer can only fire because the search has released the GIL.
            threading.Timer(0.1, os.kill, (os.getpid(), signal.SIGINT)).start()
            with self.subTest(name), self.assertRaises(KeyboardInterrupt):
                search()
        self.assertEqual(dolmen.analyse("h8i9", depth=2).depth, 2)

    def test_an_exception_in_a_callback_ends_the_search(self):
        def stop_at_three(analysis):
            if analysis.depth == 3:
                raise LookupError

        with self.assertRaises(LookupError):
            dolmen.analyse("h8i9", time=A_DAY, on_depth=stop_at_three)
        with self.assertRaisesRegex(dolmen.Error, "mid-search"):
            dolmen.analyse("h8i9", time=A_DAY, on_depth=lambda _: dolmen.evaluate("h8"))

    def test_a_misspelt_limit_is_refused(self):
        with self.assertRaises(TypeError):
            dolmen.analyse("h8", node=5)

    def test_a_proof_with_a_gap_is_false(self):
        proof = dolmen.solve("h8a1i8o1j8a15").proof
        check = dolmen.verify(proof.replace("AW[", "AW[lh][fh]["))
        self.assertFalse(check)
        self.assertIn("gap", check.gap)

    def test_other_weights_give_other_values(self):
        weights = ROOT / "eval/gomoku/weights/freestyle.weights"
        tables = dolmen.Engine(net=False).evaluate("h8i9")
        self.assertEqual(dolmen.Engine(weights=[weights]).evaluate("h8i9"), tables)
        self.assertNotEqual(dolmen.evaluate("h8i9"), tables)


class Files(InScratchFolder):
    def test_notes_stay_text_through_each_format_that_holds_them(self):
        record = dolmen.Record.from_game(dolmen.Game("h8i9"))
        record.main_line()[0].add("white", "h9", "]\\ (;B[aa]) 五子棋")
        for name in ("a.sgf", "a.lib"):
            dolmen.write(record, name)
            replies = dolmen.read(name)[0].main_line()[0].children
            self.assertEqual([node.comment for node in replies], ["", "]\\ (;B[aa]) 五子棋"])
        with self.assertWarnsRegex(dolmen.DolmenWarning, "1 variation"):
            dolmen.write(record, "a.psq")

    def test_no_file_is_replaced_unasked(self):
        Path("a.sgf").write_text("mine")
        with self.assertRaisesRegex(dolmen.Error, "overwrite=True"):
            dolmen.write(dolmen.Game("h8"), "a.sgf")
        self.assertEqual(Path("a.sgf").read_text(), "mine")
        dolmen.write(dolmen.Game("h8"), "a.sgf", overwrite=True)
        self.assertEqual(dolmen.read("a.sgf")[0].game(), dolmen.Game("h8"))

    def test_a_database_takes_games_in_and_gives_them_out(self):
        dolmen.write(dolmen.Game("h8a1i8a2j8a3k8a4l8"), "won.sgf")
        with dolmen.Database("a.dolmen") as database:
            self.assertEqual(database.import_file("won.sgf"), 10)
            self.assertEqual(database.moves("")["h8"].games, {"black": 1, "white": 0, "draw": 0})
            database.solve("h8a1i8a2j8a3")
            self.assertTrue(database.get("h8a1i8a2j8a3").proved)
            self.assertEqual(database.export_file("a.jsonl"), database.count())
        with dolmen.Database("a.dolmen", read_only=True) as database:
            database.analyse("h8h9", depth=2)
            self.assertIsNone(database.get("h8h9"))
            with self.assertRaises(dolmen.Error):
                database.annotate("h8", comment="no")
