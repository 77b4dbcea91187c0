"""The weights of the engine's net as PyTorch's parameters. See student_net.h."""

import ctypes
import weakref
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from .decks import tensor_at
from .files import replacing
from .games import DEVICE, bytes_from


class Matrix(ctypes.Structure):
    _fields_ = (
        ("numbers", ctypes.c_void_p),
        ("rows", ctypes.c_int),
        ("columns", ctypes.c_int),
        ("limit", ctypes.c_float),
    )


class Head(NamedTuple):
    """The blocks of head.h, in the order of `for_each_block`."""

    first: Tensor
    second: Tensor
    query: Tensor
    value: Tensor
    movers_tempo: Tensor
    waiters_tempo: Tensor
    second_bias: Tensor
    query_bias: Tensor
    traits: Tensor
    change: Tensor
    context: Tensor
    context_bias: Tensor
    movers_threat: Tensor
    waiters_threat: Tensor
    trial_query: Tensor
    trial_query_bias: Tensor
    region_sums: Tensor
    region_peaks: Tensor
    thresholds: Tensor


class Body(NamedTuple):
    """What the heads share: the weights, and then the tables of `StudentNet`."""

    start_views: Tensor
    shared_parts: Tensor
    lone_parts: Tensor
    tile_layer: Tensor
    parts_of_row: Tensor
    exchanged_rows: Tensor
    rows_of_key: Tensor


class StudentNet:
    def __init__(self, library: ctypes.CDLL, start: Path | None, rule_code: int) -> None:
        """Without a `start`, the weights are random."""
        self._library = library
        self._handle = ctypes.c_void_p(library.student_new(start and bytes(start), rule_code))
        if not self._handle:
            raise ValueError(f"cannot start from {start}")
        weakref.finalize(self, library.student_delete, self._handle)

        (start_views, _), *trained = self._matrices(library.student_weights, torch.float32)
        tables = [
            table.to(DEVICE) for table, _ in self._matrices(library.student_tables, torch.int)
        ]
        self._originals = [original for original, _ in trained]
        self._limits = [limit for _, limit in trained]
        self.weights = [each.to(DEVICE, copy=True).requires_grad_() for each in self._originals]
        shared_parts, lone_parts, tile_layer, *blocks = self.weights
        self.body = Body(start_views.to(DEVICE), shared_parts, lone_parts, tile_layer, *tables)
        count = len(Head._fields)
        self.heads = [
            Head(*blocks[first : first + count]) for first in range(0, len(blocks), count)
        ]

    @torch.no_grad()
    def clip(self) -> None:
        """Keeps each weight within what a file can hold."""
        torch._foreach_clamp_min_(self.weights, [-limit for limit in self._limits])
        torch._foreach_clamp_max_(self.weights, self._limits)

    @torch.no_grad()
    def save(self, file: Path) -> None:
        if not all(weight.isfinite().all() for weight in self.weights):
            raise ValueError("training has diverged; try a lower --rate")
        for original, weight in zip(self._originals, self.weights, strict=True):
            original.copy_(weight)
        with replacing(file) as unfinished:
            unfinished.write_bytes(bytes_from(self._library.student_encode, self._handle))

    def _matrices(
        self, function: Callable[..., None], dtype: torch.dtype
    ) -> list[tuple[Tensor, float]]:
        """Each with its limit."""
        found: list[Matrix] = []
        callback = ctypes.CFUNCTYPE(None, ctypes.POINTER(Matrix))
        function(
            self._handle, callback(lambda m: found.append(Matrix.from_buffer_copy(m.contents)))
        )
        return [(tensor_at(m.numbers, dtype, m.rows, m.columns), m.limit) for m in found]
