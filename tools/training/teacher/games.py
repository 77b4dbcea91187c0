"""The Python side of bindings.cpp."""

import ctypes
import os
import weakref
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

DEVICE = "cuda" if torch.cuda.is_available() else "cpu"
# See question.h.
POINT_BYTES = 6
# One core is left to feed the GPU.
THREADS = max(len(os.sched_getaffinity(0)) - (DEVICE == "cuda"), 1)


class Examples(NamedTuple):
    """Positions to learn from. See `Example` in game.h."""

    questions: Tensor
    policies: Tensor
    values: Tensor

    @classmethod
    def empty(cls, count: int, side: int, device: str) -> "Examples":
        return cls(
            torch.zeros(count, side, side, POINT_BYTES, dtype=torch.uint8, device=device),
            torch.zeros(count, side, side, dtype=torch.uint8, device=device),
            torch.zeros(count, device=device),
        )


@dataclass(frozen=True)
class Style:
    """See game.h."""

    simulations: int
    engine_nodes: int = 0
    is_contest: bool = False


class Tally(ctypes.Structure):
    """Finished games, and the challenger's wins and losses among them."""

    _fields_ = (("games", ctypes.c_int), ("wins", ctypes.c_int), ("losses", ctypes.c_int))


def load_library(programs: Path) -> ctypes.CDLL:
    library = ctypes.CDLL(str(programs.resolve() / "teacher_games.so"))
    for function in (library.arena_new, library.survey_new, library.student_new):
        function.restype = ctypes.c_void_p
    return library


def _address(tensor: Tensor) -> ctypes.c_void_p:
    return ctypes.c_void_p(tensor.data_ptr())


def bytes_from(function: Callable[..., None], *arguments: ctypes.c_void_p) -> bytes:
    """Calls a C function whose last argument is a callback that takes its result."""
    pieces: list[bytes] = []
    callback = ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_size_t)
    function(*arguments, callback(lambda start, size: pieces.append(ctypes.string_at(start, size))))
    return pieces[0]


class Arena:
    """Games on one size of board, and the buffers through which they talk to a teacher."""

    MOST_TAKEN = 8192

    def __init__(self, library: ctypes.CDLL, side: int, tables: int, seed: int) -> None:
        self.side, self.tables = side, tables
        pinned = DEVICE == "cuda"
        self.questions = torch.zeros(
            tables, side, side, POINT_BYTES, dtype=torch.uint8, pin_memory=pinned
        )
        self.answers = torch.zeros(tables, side * side + 1, pin_memory=pinned)
        self.is_challengers = torch.zeros(tables, dtype=torch.bool)
        self._taken = Examples.empty(self.MOST_TAKEN, side, "cpu")
        self._library = library
        self._handle = ctypes.c_void_p(
            library.arena_new(side, tables, THREADS, ctypes.c_uint32(seed))
        )
        weakref.finalize(self, library.arena_delete, self._handle)

    def step(self, style: Style) -> None:
        buffers = map(_address, (self.answers, self.questions, self.is_challengers))
        self._library.arena_step(
            self._handle, style.simulations, style.engine_nodes, style.is_contest, *buffers
        )

    def take_examples(self) -> Examples:
        count = self._library.arena_take_examples(
            self._handle, self.MOST_TAKEN, *map(_address, self._taken)
        )
        return Examples(*(part[:count].to(DEVICE, copy=True) for part in self._taken))

    def tally(self) -> Tally:
        tally = Tally()
        self._library.arena_tally(self._handle, ctypes.byref(tally))
        return tally


class Survey:
    """The positions of the engine's games with the given `numbers`, and of their searches."""

    NODES = 600

    def __init__(
        self, library: ctypes.CDLL, weights: Path, side: int, seed: int, numbers: range
    ) -> None:
        self._library = library
        self._handle = ctypes.c_void_p(
            library.survey_new(
                bytes(weights),
                side,
                self.NODES,
                ctypes.c_uint32(seed),
                numbers.start,
                len(numbers),
                THREADS,
            )
        )
        if not self._handle:
            raise ValueError(f"cannot play with {weights}")
        weakref.finalize(self, library.survey_delete, self._handle)
        positions = library.survey_positions(self._handle)
        self.questions = torch.empty(positions, side, side, POINT_BYTES, dtype=torch.uint8)
        library.survey_write_questions(self._handle, _address(self.questions))

    def records(self, answers: Tensor) -> bytes:
        """The games as they stand in a file of labels."""
        positions, side = self.questions.shape[:2]
        floats = answers.to("cpu", torch.float32).contiguous().view(positions, side * side + 1)
        return bytes_from(self._library.survey_label, self._handle, _address(floats))
