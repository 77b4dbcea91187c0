"""The teacher: a residual net over the board's shapes, for every rule and size."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional

from .files import replacing
from .games import DEVICE, POINT_BYTES

FILE_VERSION = 1
BLOCKS = 8
WIDTH = 128
# For answering. Training keeps full precision.
FAST_TYPE = torch.float16 if DEVICE == "cuda" else torch.float32

# What each `Shape` of a line is: alive, open, a two, its ways to an open three, a three, its ways
# to an open four, a four, and a win or a foul.
SHAPE_FEATURES = (
    (0, 0, 0, 0, 0, 0, 0, 0),
    (0.3, 0, 0, 0, 0, 0, 0, 0),
    (0.3, 0.4, 0, 0, 0, 0, 0, 0),
    (0.3, 0, 1, 0, 0, 0, 0, 0),
    (0.3, 0.4, 1, 0.7, 0, 0, 0, 0),
    (0.3, 0.4, 1, 1.2, 0, 0, 0, 0),
    (0.3, 0.4, 1, 1.7, 0, 0, 0, 0),
    (0.3, 0, 0, 0, 2, 0, 0, 0),
    (0.3, 0.4, 0, 0, 2, 1.5, 0, 0),
    (0.3, 0.4, 0, 0, 2, 2.5, 0, 0),
    (0.3, 0, 0, 0, 0, 0, 3, 0),
    (0.3, 0.4, 0, 0, 0, 0, 3, 3),
    (0, 0, 0, 0, 0, 0, 3, 3),
    (0, 0, 0, 0, 0, 0, 0, 3),
    (0, 0, 0, 0, 0, 0, 0, 0),
    (0, 0, 0, 0, 0, 0, 0, 0),
)


def _planes_of_bytes() -> Tensor:
    """Sixteen input planes for each value of each of a point's bytes. See question.h."""
    byte = torch.arange(256)
    one_hot = functional.one_hot
    shapes = torch.tensor(SHAPE_FEATURES)
    line = torch.cat([shapes[byte & 15], shapes[byte >> 4]], 1)
    stone_and_threats = torch.cat(
        [one_hot(byte & 3)[:, 1:3], one_hot(byte >> 2 & 7)[:, 1:], one_hot(byte >> 5)[:, 1:]], 1
    )
    is_allowed, is_forbidden = (byte & 1)[:, None], (byte >> 3 & 1)[:, None]
    ranking, role, on_board = one_hot(byte >> 1 & 3), one_hot(byte >> 4 & 7), torch.ones(256, 2)
    situation = torch.cat([is_allowed, ranking, 3 * is_forbidden, role, on_board], 1)
    return torch.cat([line, line, line, line, 2 * stone_and_threats, situation / 2])


class Teacher(nn.Module):
    planes: Tensor
    offsets: Tensor

    def __init__(self) -> None:
        super().__init__()
        offsets = 256 * torch.arange(POINT_BYTES, dtype=torch.int32)
        self.register_buffer("planes", _planes_of_bytes(), persistent=False)
        self.register_buffer("offsets", offsets, persistent=False)
        self.stem = nn.Conv2d(16 * POINT_BYTES, WIDTH, 3, padding=1)
        self.tower = [nn.Conv2d(WIDTH, WIDTH, 3, padding=1) for _ in range(2 * BLOCKS)]
        self.convs = nn.ModuleList(self.tower)
        self.points = nn.Linear(WIDTH, 64)
        self.board = nn.Linear(3 * 64, 128)
        self.value = nn.Sequential(nn.Linear(128, 128), nn.ReLU(), nn.Linear(128, 1))
        self.query = nn.Linear(128, 64)
        # Only one output is read, but eight suit a GPU's tensor cores.
        self.policy = nn.Linear(WIDTH, 8)
        # Whether to use cuDNN's kernels that convolve and clip at once. They have no gradient.
        self.is_fused = False
        for number, conv in enumerate([*self.tower, self.stem]):
            nn.init.kaiming_normal_(conv.weight)
            # The second half of a block starts small, so that the block starts near the identity.
            conv.weight.data *= 0.1 if number % 2 else 0.8
            assert conv.bias is not None
            nn.init.zeros_(conv.bias)

    def forward(self, questions: Tensor) -> tuple[Tensor, Tensor]:
        """A logit for each point, and the logit of the mover's chance to win."""
        planes = functional.embedding(questions + self.offsets, self.planes)
        x = self._convolve(self.stem, planes.flatten(3).permute(0, 3, 1, 2))
        for first, second in zip(self.tower[::2], self.tower[1::2], strict=True):
            x = self._convolve(second, self._convolve(first, x), x)
        x = x.permute(0, 2, 3, 1).flatten(1, 2)
        points = self.points(x).relu()
        mean, area = points.mean(1), x.shape[1]
        board = self.board(torch.cat([mean, mean * (area / 100), points.amax(1) / 2], 1)).relu()
        logits = self.policy(x)[..., 0] + (points @ (self.query(board)[..., None] / 4))[..., 0]
        return logits, self.value(board)[:, 0]

    @torch.no_grad()
    def answer(self, questions: Tensor) -> Tensor:
        """As an `Answer` of question.h reads it."""
        logits, value = self.forward(questions)
        answers = torch.cat([logits.float(), torch.tanh(value.float() / 2)[:, None]], 1)
        return answers.nan_to_num(0, 0, 0)

    def _convolve(self, conv: nn.Conv2d, x: Tensor, skipped: Tensor | None = None) -> Tensor:
        if not self.is_fused:
            return torch.relu_(conv(x) if skipped is None else conv(x).add_(skipped))
        ones = (1, 1)
        if skipped is None:
            return torch.cudnn_convolution_relu(x, conv.weight, conv.bias, ones, ones, ones, 1)
        return torch.cudnn_convolution_add_relu(
            x, conv.weight, skipped, 1.0, conv.bias, ones, ones, ones, 1
        )


def load_teacher(file: Path | None, dtype: torch.dtype = FAST_TYPE) -> Teacher:
    """Without a file, the weights are random."""
    teacher = Teacher()
    if file is not None:
        stored = torch.load(file, map_location="cpu", weights_only=True)
        if not isinstance(stored, dict) or stored.get("version") != FILE_VERSION:
            raise ValueError(f"{file}: not a teacher of version {FILE_VERSION}")
        teacher.load_state_dict(stored["weights"])
    return teacher.to(DEVICE, dtype, memory_format=torch.channels_last)  # type: ignore[call-overload,no-any-return]


def save_teacher(teacher: Teacher, file: Path) -> None:
    weights = {name: weight.half().cpu() for name, weight in teacher.state_dict().items()}
    if not all(weight.isfinite().all() for weight in weights.values()):
        raise ValueError("training has diverged; try a lower --rate")
    with replacing(file) as unfinished:
        torch.save({"version": FILE_VERSION, "weights": weights}, unfinished)
