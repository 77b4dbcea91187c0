"""Gets a teacher's answers as fast as the machine allows."""

import contextlib
import timeit

import torch

from .games import DEVICE, POINT_BYTES, Arena
from .model import Teacher


def fuse_if_faster(teacher: Teacher) -> None:
    """Which kind of convolution is faster depends on the GPU, and some have no fused one."""
    if DEVICE != "cuda":
        return
    questions = torch.zeros(2048, 15, 15, POINT_BYTES, dtype=torch.uint8, device=DEVICE)
    seconds: dict[bool, float] = {}
    for teacher.is_fused in (False, True):
        with contextlib.suppress(RuntimeError):
            seconds[teacher.is_fused] = min(
                timeit.repeat(lambda: teacher.answer(questions).cpu(), number=4, repeat=3)
            )
    teacher.is_fused = min(seconds, key=seconds.__getitem__)


class Oracle:
    """Answers one arena's questions: on a GPU in the background, and ahead of any training."""

    def __init__(self, teacher: Teacher, arena: Arena) -> None:
        self.arena = arena
        self._teacher = teacher
        self._questions = arena.questions.to(DEVICE, copy=True)
        if DEVICE != "cuda":
            return
        # A graph can be recorded only after the kernels have been chosen.
        for _ in range(2):
            teacher.answer(self._questions)
        self._stream = torch.cuda.Stream(priority=-1)
        self._graph = torch.cuda.CUDAGraph()
        with torch.cuda.graph(self._graph):
            self._answers = teacher.answer(self._questions)

    def ask(self) -> None:
        if DEVICE != "cuda":
            self.arena.answers.copy_(self._teacher.answer(self.arena.questions))
            return
        with torch.cuda.stream(self._stream):
            self._questions.copy_(self.arena.questions, non_blocking=True)
            self._graph.replay()
            self.arena.answers.copy_(self._answers, non_blocking=True)

    def wait(self) -> None:
        if DEVICE == "cuda":
            self._stream.synchronize()
