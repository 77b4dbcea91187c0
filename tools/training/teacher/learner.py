"""Fits a teacher to examples."""

import copy
import random

import torch
from torch import Tensor
from torch.nn import functional

from .games import DEVICE, Examples
from .model import Teacher

# See `Example` in game.h.
CODES_PER_LOGIT = -12
NOT_ALLOWED = 255
VALUE_WEIGHT = 4


def turned(examples: Examples, transpose: bool, flips: tuple[int, ...]) -> Examples:
    """The same positions under a symmetry. `flips` are axes: 1 for y, and 2 for x."""
    questions, policies, values = examples
    row, column, falling, rising = range(4)
    if transpose:
        questions, policies = questions.transpose(1, 2), policies.transpose(1, 2)
        row, column = column, row
    if len(flips) == 1:
        falling, rising = rising, falling
    questions = torch.stack([questions[..., i] for i in (row, column, falling, rising, 4, 5)], -1)
    return Examples(questions.flip(flips), policies.flip(flips), values)


class Replay:
    """The latest examples on one size of board."""

    def __init__(self, side: int, room: int) -> None:
        self.added = 0
        self.used = 0
        self._room = room
        self._kept = Examples.empty(room, side, DEVICE)

    def add(self, examples: Examples) -> None:
        places = (self.added + torch.arange(len(examples.values), device=DEVICE)) % self._room
        for kept, new in zip(self._kept, examples, strict=True):
            kept[places] = new
        self.added += len(places)

    def batch(self, count: int) -> Examples:
        """Draws from about the latest third, since a weaker teacher played the rest."""
        window = min(self.added, self._room, max(self._room // 12, self.added // 3))
        places = (self.added - 1 - torch.randint(window, (count,), device=DEVICE)) % self._room
        self.used += count
        examples = Examples(*(part[places] for part in self._kept))
        flips = random.choice([(), (1,), (2,), (1, 2)])
        return turned(examples, random.choice([False, True]), flips)


def divergences(logits: Tensor, value_logits: Tensor, examples: Examples) -> Tensor:
    """How far the moves and the value are from their targets, in nats for each position."""
    codes = examples.policies.flatten(1)
    target = (codes.float() / CODES_PER_LOGIT).softmax(1)
    logs = logits.float().masked_fill(codes == NOT_ALLOWED, -50).log_softmax(1)
    chance = ((examples.values + 1) / 2).clamp(1e-5, 1 - 1e-5)
    entropy = functional.binary_cross_entropy_with_logits
    moves = functional.kl_div(logs, target, reduction="batchmean")
    value = entropy(value_logits.float(), chance) - entropy(chance.logit(), chance)
    return torch.stack([moves, value])


class Muon:
    """Momentum, orthogonalised (Jordan et al., 2024), for convolutions that all have one shape."""

    MOMENTUM = 0.95
    DECAY = 0.03

    def __init__(self, weights: list[Tensor]) -> None:
        self._weights = weights
        self._momentum = torch.zeros((), device=DEVICE)

    @torch.no_grad()
    def step(self, rate: float) -> None:
        gradients = [weight.grad for weight in self._weights if weight.grad is not None]
        gradient = torch.stack([each.permute(0, 2, 3, 1) for each in gradients])
        self._momentum = gradient + self.MOMENTUM * self._momentum
        x = (gradient + self.MOMENTUM * self._momentum).flatten(2)
        x = functional.normalize(x, dim=(1, 2))  # type: ignore[arg-type]
        if DEVICE == "cuda":
            x = x.bfloat16()
        # The method's Newton-Schulz iteration, which takes every singular value to about 1.
        for _ in range(5):
            square = x @ x.mT
            factor = torch.baddbmm(square, square, square, beta=-4.775, alpha=2.0315)
            x = torch.baddbmm(x, factor, x, beta=3.4445)
        steps = x.float().view(gradient.shape).permute(0, 1, 4, 2, 3)
        torch._foreach_mul_(self._weights, 1 - rate * self.DECAY)
        torch._foreach_add_(self._weights, list(steps), alpha=-rate)


class Learner:
    """Trains `teacher`. Its `average` over the last steps is the one that plays and is kept."""

    WARM_UP_STEPS = 100

    def __init__(self, teacher: Teacher) -> None:
        self.steps = 0
        self.average = copy.deepcopy(teacher)
        self._teacher = teacher
        convolutions: list[Tensor] = [conv.weight for conv in teacher.tower]
        others = [p for p in teacher.parameters() if all(p is not w for w in convolutions)]
        self._muon = Muon(convolutions)
        self._adam = torch.optim.AdamW(others, betas=(0.9, 0.98), weight_decay=0.02, fused=True)

    def learn(self, examples: Examples, rate: float) -> Tensor:
        """Returns the `divergences` before the step."""
        self.steps += 1
        with torch.autocast("cuda", torch.bfloat16, enabled=DEVICE == "cuda"):
            logits, value_logits = self._teacher(examples.questions)
        losses = divergences(logits, value_logits, examples)
        self._teacher.zero_grad()
        torch.autograd.backward(losses[0] + VALUE_WEIGHT * losses[1])
        torch.nn.utils.clip_grad_norm_(self._teacher.parameters(), 4)

        rate *= min(1, self.steps / self.WARM_UP_STEPS)
        self._adam.param_groups[0]["lr"] = rate / 5
        self._adam.step()
        self._muon.step(rate)
        blend(self.average, self._teacher, max(0.006, 10 / (self.steps + 10)))
        return losses.detach()


@torch.no_grad()
def blend(teacher: Teacher, other: Teacher, share: float) -> None:
    torch._foreach_lerp_(list(teacher.parameters()), list(other.parameters()), share)
