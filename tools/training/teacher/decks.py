"""The samples that a student learns from, all held on the device. See deck.h."""

import ctypes
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from .games import DEVICE, THREADS

NO_MOVE = 64
LIKELY_MOVES = 16
CERTAIN = 32767
CARD_FIELDS = (1, 1, 1, 1, 4, LIKELY_MOVES, LIKELY_MOVES)


class Cards(NamedTuple):
    """The fields of `Card`, each with one entry for each sample."""

    target: Tensor
    ranking: Tensor
    movers_tempo: Tensor
    waiters_tempo: Tensor
    last_stones: Tensor
    likely_moves: Tensor
    chances: Tensor

    @classmethod
    def unpacked(cls, records: Tensor) -> "Cards":
        target, ranking, movers, waiters, stones, moves, chances = records.long().split(
            CARD_FIELDS, 1
        )
        return cls(
            target[:, 0] / CERTAIN,
            ranking[:, 0],
            movers[:, 0],
            waiters[:, 0],
            stones.unflatten(1, (2, 2)),
            moves,
            chances / CERTAIN,
        )


@dataclass(frozen=True)
class Deck:
    """Samples that have one size of board, and one head to judge them."""

    head: int
    boards: Tensor
    cards: Tensor

    def __len__(self) -> int:
        return len(self.cards)

    def draw(self, count: int) -> "Deck":
        places = torch.randint(len(self), (count,), device=DEVICE)
        return Deck(self.head, self.boards[places], self.cards[places])

    def split(self, count: int) -> list["Deck"]:
        pieces = zip(self.boards.split(count), self.cards.split(count), strict=True)
        return [Deck(self.head, boards, cards) for boards, cards in pieces]


class Corpus(NamedTuple):
    rule_code: int
    training: list[Deck]
    held_out: list[Deck]


def tensor_at(address: int, dtype: torch.dtype, *shape: int) -> Tensor:
    """Shares its memory with C++."""
    memory = (ctypes.c_char * (torch.Size(shape).numel() * dtype.itemsize)).from_address(address)
    return torch.frombuffer(memory, dtype=dtype).view(shape)


def read_corpus(library: ctypes.CDLL, files: list[Path]) -> Corpus:
    shares: dict[tuple[bool, int, int, int], list[tuple[Tensor, Tensor]]] = defaultdict(list)

    # An error in a callback would be lost, so the device, which may lack room, is filled later.
    def take(
        held: bool, width: int, height: int, head: int, n: int, boards: int, cards: int
    ) -> None:
        shares[held, width, height, head].append(
            (
                tensor_at(boards, torch.uint8, n, height, width).clone(),
                tensor_at(cards, torch.int16, n, sum(CARD_FIELDS)).clone(),
            )
        )

    number, address = ctypes.c_int, ctypes.c_void_p
    callback = ctypes.CFUNCTYPE(
        None, ctypes.c_bool, number, number, number, ctypes.c_size_t, address, address
    )
    names = (ctypes.c_char_p * len(files))(*map(bytes, files))
    corpus = Corpus(library.decks_read(names, len(files), THREADS, callback(take)), [], [])
    if corpus.rule_code < 0:
        raise ValueError("cannot learn from these files")
    for suit in sorted(shares):
        is_held_out, _, _, head = suit
        boards, cards = (
            torch.cat(parts).to(DEVICE) for parts in zip(*shares.pop(suit), strict=True)
        )
        (corpus.held_out if is_held_out else corpus.training).append(Deck(head, boards, cards))
    if not corpus.training:
        raise ValueError("the games hold no position to train on")
    return corpus
