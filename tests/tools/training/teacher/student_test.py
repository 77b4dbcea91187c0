"""Needs PyTorch, and the programs of the teacher preset."""

import subprocess
import tempfile
import unittest
from pathlib import Path

import torch

from tools.training.teacher.decks import read_corpus
from tools.training.teacher.distil import Pupil, quality_of
from tools.training.teacher.games import load_library
from tools.training.teacher.student_net import StudentNet

PROGRAMS = Path("build-teacher/bin")
LIBRARY = load_library(PROGRAMS)


def dolmen(*words):
    command = [PROGRAMS / "dolmen", *map(str, words)]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def built_in(rule):
    return Path(f"eval/gomoku/weights/{rule}.net")


class StudentTest(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(1)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def labels(self, rule, size):
        file = self.folder / f"{rule}{size}.labels"
        dolmen(
            "label", "--rule", rule, "--size", size, "--games", 10, "--nodes", 200, "--out", file
        )
        return file

    def assert_trainer_agrees(self, net, files, corpus):
        file = self.folder / "student.net"
        net.save(file)
        out = ("--out", self.folder / "unused.net", "--overwrite")
        report = dolmen("train", "--net", *files, "--from", file, "--epochs", 1, *out)
        positions, value_loss, move_loss = report.split("held out, at start")[1].split()[:3]
        quality = quality_of(net, corpus.held_out)
        self.assertEqual(quality.positions, int(positions))
        self.assertAlmostEqual(quality.value_loss, float(value_loss), delta=0.002)
        # The two may put a move on different sides of the shortlist's bar.
        self.assertAlmostEqual(quality.move_loss, float(move_loss), delta=0.03)

    def test_it_judges_as_the_trainer_does_before_and_after_learning(self):
        for rule, sizes in (("freestyle", (15, 20)), ("renju", (15,))):
            files = [self.labels(rule, size) for size in sizes]
            corpus = read_corpus(LIBRARY, files)
            self.assertEqual(len(corpus.training), 2)
            net = StudentNet(LIBRARY, built_in(rule), corpus.rule_code)
            self.assert_trainer_agrees(net, files, corpus)
            pupil = Pupil(net)
            for deck in corpus.training * 2:
                pupil.learn(deck, rate=1)
            self.assert_trainer_agrees(net, files, corpus)

    def test_a_net_that_learns_nothing_is_saved_as_it_was(self):
        for rule, code in (("standard", 1), ("renju", 4)):
            StudentNet(LIBRARY, built_in(rule), code).save(self.folder / "same.net")
            self.assertEqual((self.folder / "same.net").read_bytes(), built_in(rule).read_bytes())

    def test_a_random_net_learns(self):
        corpus = read_corpus(LIBRARY, [self.labels("freestyle", 11)])
        net = StudentNet(LIBRARY, None, corpus.rule_code)
        before, pupil = quality_of(net, corpus.training), Pupil(net)
        for _ in range(80):
            pupil.learn(corpus.training[0], rate=0.05)
        after = quality_of(net, corpus.training)
        self.assertLess(after.value_loss, before.value_loss - 0.02)
        self.assertLess(after.move_loss, before.move_loss - 0.3)

    def test_files_that_cannot_be_used_are_refused(self):
        with self.assertRaisesRegex(ValueError, "cannot learn"):
            read_corpus(LIBRARY, [built_in("renju")])
        with self.assertRaisesRegex(ValueError, "cannot start"):
            StudentNet(LIBRARY, self.folder / "missing.net", 0)
