"""Needs PyTorch, and the programs of the teacher preset."""

import tempfile
import unittest
from pathlib import Path

import torch

from tools.training.teacher.contest import play_contest
from tools.training.teacher.games import Arena, Examples, Style, load_library
from tools.training.teacher.learner import Learner, divergences, turned
from tools.training.teacher.model import load_teacher, save_teacher
from tools.training.teacher.teach import Course, School

LIBRARY = load_library(Path("build-teacher/bin"))
SHIPPED = Path("tools/training/teacher/teacher.pt")


def engines_examples(count):
    arena = Arena(LIBRARY, 15, 4, seed=1)
    while arena.tally().games < 4:
        arena.step(Style(simulations=0, engine_nodes=1000))
    return Examples(*(part[:count] for part in arena.take_examples()))


@torch.no_grad()
def losses_of(teacher, examples):
    return divergences(*teacher(examples.questions), examples).tolist()


class TeacherTest(unittest.TestCase):
    def setUp(self):
        torch.manual_seed(1)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))

    def test_shipped_teacher_predicts_the_engine_in_every_orientation(self):
        teacher, examples = load_teacher(SHIPPED), engines_examples(48)
        for transpose, flips in ((False, ()), (True, ()), (False, (1,)), (True, (1, 2))):
            self.assertLess(losses_of(teacher, turned(examples, transpose, flips))[0], 2.6)

    def test_turning_moves_each_line_with_the_board(self):
        examples = Examples.empty(1, 3, "cpu")
        examples.questions[0, 0, 1] = torch.tensor([1, 2, 3, 4, 5, 6])
        examples.policies[0, 0, 1] = 7
        questions, policies, _ = turned(examples, transpose=True, flips=(2,))
        self.assertEqual(questions[0, 1, 2].tolist(), [2, 1, 4, 3, 5, 6])
        self.assertEqual(policies[0, 1, 2], 7)

    def test_learning_lowers_both_losses(self):
        learner, examples = Learner(load_teacher(None, torch.float32)), engines_examples(4)
        before = losses_of(learner.average, examples)
        for _ in range(20):
            learner.learn(examples, rate=0.005)
        for old, new in zip(before, losses_of(learner.average, examples), strict=True):
            self.assertLess(new, old)

    def test_shipped_teacher_beats_a_random_one(self):
        tally = play_contest(LIBRARY, load_teacher(SHIPPED), load_teacher(None), 1, simulations=1)
        self.assertEqual((tally.games, tally.wins), (2, 2))

    def test_a_course_goes_on_from_its_checkpoint(self):
        out = self.folder / "new.pt"
        checkpoint = load_teacher(None)
        save_teacher(checkpoint, self.folder / "new.pt.checkpoint")
        (self.folder / "new.pt.seconds").write_text("1000")
        School(LIBRARY, SHIPPED, out, Course(1000, 0, simulations=4, rate=0.003, tables=2)).run()
        self.assertTrue(load_teacher(out).stem.weight.equal(checkpoint.stem.weight.half().float()))
        self.assertEqual(list(self.folder.iterdir()), [out])

    def test_another_version_is_refused(self):
        torch.save({"version": 2}, self.folder / "later.pt")
        with self.assertRaisesRegex(ValueError, "not a teacher of version 1"):
            load_teacher(self.folder / "later.pt")
