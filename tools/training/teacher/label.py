"""Has the teacher label positions that the engine's search visits."""

import ctypes
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import torch
from torch import Tensor

from .games import DEVICE, THREADS, Survey
from .model import Teacher

GAMES_PER_SURVEY = 16 * THREADS
BATCH = 2048 if DEVICE == "cuda" else 16


def answer_all(teacher: Teacher, questions: Tensor) -> Tensor:
    # Whole batches only, since a new size would have the GPU choose its kernels anew.
    padding = questions.new_zeros(-len(questions) % BATCH, *questions.shape[1:])
    batches = torch.cat([questions.to(DEVICE), padding.to(DEVICE)]).split(BATCH)
    return torch.cat([teacher.answer(batch) for batch in batches])[: len(questions)]


def label(
    library: ctypes.CDLL, teacher: Teacher, weights: Path, side: int, seed: int, games: int
) -> tuple[bytes, int]:
    """Returns a file of labels, and the number of its positions."""

    def survey_from(first: int) -> Survey:
        numbers = range(first, min(first + GAMES_PER_SURVEY, games + 1))
        return Survey(library, weights, side, seed, numbers)

    records, positions = [], 0
    # While the teacher answers one survey, the cores make the next.
    with ThreadPoolExecutor(1) as thread:
        upcoming = thread.submit(survey_from, 1)
        for first in range(1, games + 1, GAMES_PER_SURVEY):
            survey = upcoming.result()
            upcoming = thread.submit(survey_from, first + GAMES_PER_SURVEY)
            records.append(survey.records(answer_all(teacher, survey.questions)))
            positions += len(survey.questions)
    return b"".join(records), positions
