"""Plays one teacher against another."""

import ctypes

import torch

from .games import DEVICE, Arena, Style, Tally
from .model import Teacher

SEED = 1


def play_contest(
    library: ctypes.CDLL, challenger: Teacher, champion: Teacher, pairs: int, simulations: int
) -> Tally:
    """Every game is played to its end, so that long ones count as much as short ones."""
    arena = Arena(library, 15, 2 * pairs, SEED)
    while arena.tally().games < arena.tables:
        arena.step(Style(simulations, is_contest=True))
        questions = arena.questions.to(DEVICE)
        # Both answer all, since a batch of a new size would have the GPU choose its kernels anew.
        is_challengers = arena.is_challengers.to(DEVICE)[:, None]
        answers = torch.where(
            is_challengers, challenger.answer(questions), champion.answer(questions)
        )
        arena.answers.copy_(answers)
    return arena.tally()
