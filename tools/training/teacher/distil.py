"""Fits the engine's net to labels, as `dolmen train --net` does, but on a GPU."""

import random
import time
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional

from .decks import Cards, Corpus, Deck
from .games import DEVICE
from .student import judge, neighbours_on
from .student_net import Body, Head, StudentNet

BATCH = 8192 if DEVICE == "cuda" else 64
# The look ahead costs more than all the rest, so only this part of a batch trains it.
LOOKERS = BATCH // 4
# What the losses of a choice count beside that of a value, before and after the look ahead.
GLANCE_WEIGHT, MOVE_WEIGHT = 0.06, 0.05
# A part that serves one window has little evidence: it learns slowly, and fades.
LONE_RATE, LONE_DECAY = 0.25, 0.1
WARM_UP_STEPS = 200
CHECKPOINT_SECONDS = 30


def move_losses(priorities: Tensor, cards: Cards) -> Tensor:
    count = len(priorities)
    logs = priorities.log_softmax(1).gather(1, cards.likely_moves[:count])
    return -(logs * cards.chances[:count]).sum(1)


def value_losses(values: Tensor, cards: Cards) -> Tensor:
    return functional.binary_cross_entropy_with_logits(values, cards.target, reduction="none")


def loss_of(body: Body, head: Head, neighbours: Tensor, boards: Tensor, records: Tensor) -> Tensor:
    cards = Cards.unpacked(records)
    values, glances, priorities = judge(body, head, neighbours, boards, cards, LOOKERS)
    return (
        value_losses(values, cards).mean()
        + GLANCE_WEIGHT * move_losses(glances, cards).mean()
        + MOVE_WEIGHT * move_losses(priorities, cards).mean()
    )


@dataclass(frozen=True)
class Quality:
    """As in the report of `dolmen train`."""

    positions: int
    value_loss: float
    move_loss: float
    moves_right: float

    def __str__(self) -> str:
        return (
            f"{self.positions} positions, value loss {self.value_loss:.4f}, "
            f"move loss {self.move_loss:.4f}, moves right {self.moves_right:.1%}"
        )


@torch.no_grad()
def quality_of(net: StudentNet, decks: list[Deck]) -> Quality:
    sums = torch.zeros(4, dtype=torch.float64, device=DEVICE)
    for batch in (batch for deck in decks for batch in deck.split(BATCH)):
        cards, neighbours = Cards.unpacked(batch.cards), neighbours_on(*batch.boards.shape[1:])
        values, _, priorities = judge(
            net.body, net.heads[batch.head], neighbours, batch.boards, cards, len(batch)
        )
        is_choice = cards.chances[:, 0] > 0
        is_right = is_choice & (priorities.argmax(1) == cards.likely_moves[:, 0])
        columns = value_losses(values, cards), move_losses(priorities, cards), is_right, is_choice
        sums += torch.stack(columns).sum(1)
    value, moves, right, choices = sums.tolist()
    positions, choices = sum(map(len, decks)), max(choices, 1)
    return Quality(positions, value / max(positions, 1), moves / choices, right / choices)


class Pupil:
    """Takes the steps of training."""

    def __init__(self, net: StudentNet) -> None:
        self.steps = 0
        self._net = net
        self._loss_of = torch.compile(loss_of, dynamic=False, disable=DEVICE != "cuda")
        lone_parts = net.body.lone_parts
        self._adam = torch.optim.AdamW(
            [
                {"params": [w for w in net.weights if w is not lone_parts], "weight_decay": 0},
                {"params": [lone_parts], "weight_decay": LONE_DECAY},
            ],
            betas=(0.9, 0.995),
            eps=1e-6,
            fused=True,
        )

    def learn(self, deck: Deck, rate: float) -> None:
        self.steps += 1
        batch, neighbours = deck.draw(BATCH), neighbours_on(*deck.boards.shape[1:])
        head = self._net.heads[deck.head]
        self._adam.zero_grad()
        self._loss_of(self._net.body, head, neighbours, batch.boards, batch.cards).backward()
        rate *= min(1, self.steps / WARM_UP_STEPS)
        for group, share in zip(self._adam.param_groups, (1, LONE_RATE), strict=True):
            group["lr"] = share * rate
        self._adam.step()
        self._net.clip()


def distil(net: StudentNet, corpus: Corpus, out: Path, seconds: float, rate: float) -> None:
    """The rate falls evenly to zero."""
    pupil, checkpoint = Pupil(net), out.with_name(out.name + ".checkpoint")
    # The first step with each deck compiles its kernels, which is not counted as training.
    for deck in corpus.training:
        pupil.learn(deck, rate=0)
    sizes = [len(deck) for deck in corpus.training]
    start, saved_at = time.monotonic(), 0.0
    while (used := time.monotonic() - start) < seconds:
        pupil.learn(random.choices(corpus.training, sizes)[0], rate * (1 - used / seconds))
        if used > saved_at + CHECKPOINT_SECONDS:
            saved_at = used
            net.save(checkpoint)
            print(f"{used:.0f} s: {pupil.steps * BATCH / sum(sizes):.1f} epochs", flush=True)
    net.save(out)
    checkpoint.unlink(missing_ok=True)
    print(f"{out}: {pupil.steps * BATCH / sum(sizes):.1f} epochs of {sum(sizes)} positions")
    print(f"held out: {quality_of(net, corpus.held_out)}")
