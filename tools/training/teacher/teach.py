"""Has the teacher play on one thread, and learn from its games on another."""

import ctypes
import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from threading import Event

import torch
from torch import Tensor

from .files import replacing
from .games import Arena, Style
from .learner import Learner, Replay
from .model import load_teacher, save_teacher
from .oracle import Oracle, fuse_if_faster

IMITATION = Style(simulations=0, engine_nodes=3000)
# With more, 16 cores cannot keep an H100 busy.
ENGINE_NODES = 400
# How often an example is learned from, on average.
REUSE = 6
STEPS_BETWEEN_PLAYERS = 20
SECONDS_BETWEEN_INTAKES = 0.25
SECONDS_BETWEEN_CHECKPOINTS = 30


@dataclass(frozen=True)
class Course:
    seconds: float
    # The first of those, in which the teacher only imitates the engine.
    imitation_seconds: float
    simulations: int
    # It falls evenly to a sixth.
    rate: float
    # The games at a time in each arena on 15x15, and twice the size of a batch.
    tables: int


class School:
    """One course for one teacher. The checkpoint beside `out` lets it go on after a break."""

    def __init__(self, library: ctypes.CDLL, start: Path | None, out: Path, course: Course) -> None:
        self._course, self._out = course, out
        self._checkpoint = out.with_name(out.name + ".checkpoint")
        self._seconds_file = out.with_name(out.name + ".seconds")
        is_resumed = self._seconds_file.exists()
        start = self._checkpoint if is_resumed else start
        self._learner = Learner(load_teacher(start, torch.float32))
        self._player = load_teacher(None)
        self._player.load_state_dict(self._learner.average.state_dict())
        fuse_if_faster(self._player)

        # While the GPU answers one arena, the cores step another.
        sizes = ((15, course.tables), (15, course.tables), (20, max(course.tables * 3 // 8, 1)))
        self._oracles = [
            Oracle(self._player, Arena(library, side, tables, secrets.randbits(32)))
            for side, tables in sizes
        ]
        self._replays = {15: Replay(15, 1500 * course.tables), 20: Replay(20, 300 * course.tables)}
        self._losses: list[Tensor] = []
        self._is_over = Event()
        self._questions = 0
        # In which the cores had nothing to do. Few mean that they hold the GPU back.
        self._seconds_waited = 0.0
        seconds_before = float(self._seconds_file.read_text()) if is_resumed else 0
        self._started = time.monotonic() - seconds_before

    def run(self) -> None:
        with ThreadPoolExecutor(1) as thread:
            playing = thread.submit(self._play)
            try:
                while not playing.done() and self._seconds() < self._course.seconds:
                    self._learn_until(self._seconds() + SECONDS_BETWEEN_CHECKPOINTS)
                    self._keep_checkpoint()
            finally:
                self._is_over.set()
            playing.result()
        save_teacher(self._learner.average, self._out)
        self._seconds_file.unlink(missing_ok=True)
        self._checkpoint.unlink(missing_ok=True)

    def _seconds(self) -> float:
        return time.monotonic() - self._started

    def _play(self) -> None:
        self_play = Style(self._course.simulations, ENGINE_NODES)
        style = IMITATION
        while not self._is_over.is_set():
            if self._seconds() >= self._course.imitation_seconds:
                style = self_play
            for oracle in self._oracles:
                before = time.monotonic()
                oracle.wait()
                self._seconds_waited += time.monotonic() - before
                oracle.arena.step(style)
                if style is self_play:
                    oracle.ask()
                    self._questions += oracle.arena.tables

    def _learn_until(self, end: float) -> None:
        while (now := self._seconds()) < min(end, self._course.seconds):
            for oracle in self._oracles:
                self._replays[oracle.arena.side].add(oracle.arena.take_examples())
            while self._seconds() < now + SECONDS_BETWEEN_INTAKES:
                self._learn_or_wait()

    def _learn_or_wait(self) -> None:
        size = max(self._course.tables // 2, 1)
        ready = [
            replay
            for replay in self._replays.values()
            if replay.added >= 4 * size and replay.used < REUSE * replay.added
        ]
        if not ready:
            time.sleep(0.01)
            return
        replay = min(ready, key=lambda replay: replay.used / replay.added)
        rate = self._course.rate * (1 - 5 / 6 * min(self._seconds() / self._course.seconds, 1))
        self._losses.append(self._learner.learn(replay.batch(size), rate))
        if self._learner.steps % STEPS_BETWEEN_PLAYERS == 0:
            self._player.load_state_dict(self._learner.average.state_dict())

    def _keep_checkpoint(self) -> None:
        save_teacher(self._learner.average, self._checkpoint)
        with replacing(self._seconds_file) as unfinished:
            unfinished.write_text(str(self._seconds()))

        games = sum(oracle.arena.tally().games for oracle in self._oracles)
        examples = sum(replay.added for replay in self._replays.values())
        report = (
            f"{self._seconds():.0f} s ({self._seconds_waited:.0f} s waiting for answers): "
            f"{games} games, {self._questions} questions, {examples} examples"
        )
        if self._losses:
            moves, value = torch.stack(self._losses).mean(0).tolist()
            report += f", {self._learner.steps} steps, moves {moves:.3f}, value {value:.4f}"
        self._losses.clear()
        print(report, flush=True)
