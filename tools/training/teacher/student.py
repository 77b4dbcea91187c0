"""The arithmetic of tools/training/net/pass.cpp, for a batch of boards at a time."""

import functools
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from .decks import NO_MOVE, Cards
from .games import DEVICE
from .student_net import Body, Head

# These follow eval/gomoku/net/.
REACH = 4
TILE_SIDE = 3
SHORTLIST = 12
SHORTLIST_MARGIN = 5
TOP_ACTIVATION = 2.75
TOP_SIGNAL = 4
TOP_INPUT = 16
SQUARE_SCALE = 1 / 16
CHANGE_SCALE = 4 * SQUARE_SCALE
PEAK_SCALE = 2
TILE_SCALE = SQUARE_SCALE / 2
EMPTY, BLACK, WALL = 0, 1, 3
THREATS = 8
NEAR_RADIUS = 4

# The priority of a point that is not a move.
NEVER = -1e4


class Judgement(NamedTuple):
    """All are logits. A priority is given for each point."""

    values: Tensor
    glances: Tensor
    # After the look ahead, and only for the first boards.
    priorities: Tensor


@functools.cache
def neighbours_on(height: int, width: int) -> Tensor:
    """For each point and direction, the eight places in its window. Outside, that is the area."""
    y, x = torch.meshgrid(torch.arange(height), torch.arange(width), indexing="ij")
    steps = torch.tensor([step for step in range(-REACH, REACH + 1) if step != 0])
    x = x.reshape(-1, 1, 1) + torch.tensor([1, 0, 1, 1])[:, None] * steps
    y = y.reshape(-1, 1, 1) + torch.tensor([0, 1, 1, -1])[:, None] * steps
    is_inside = (x >= 0) & (x < width) & (y >= 0) & (y < height)
    return torch.where(is_inside, y * width + x, height * width).to(DEVICE)


def key_shifts() -> Tensor:
    """Where each cell of a window lies in its key."""
    return 2 * torch.arange(2 * REACH, device=DEVICE, dtype=torch.int)


def all_rows(body: Body, spares: int) -> Tensor:
    """They end in `spares` rows of zeros."""
    parts = torch.cat([body.shared_parts, body.lone_parts])
    views = (body.start_views + parts[body.parts_of_row].sum(1)).clamp(-TOP_SIGNAL, TOP_SIGNAL)
    rows = torch.cat([views, views[body.exchanged_rows[:, 0]]], 1)
    return functional.pad(rows, (0, 0, 0, spares))


def rows_of(body: Body, keys: Tensor, is_empty: Tensor) -> Tensor:
    """Takes the directions on axis 2. Windows that count for nothing get different rows of zeros,
    since a GPU would take long to add all their gradients to a single one."""
    line_kinds = torch.arange(4, device=DEVICE).view(4, *[1] * (keys.dim() - 3)) // 2
    rows = body.rows_of_key[line_kinds, keys]
    spares = torch.arange(keys[0].numel(), device=DEVICE, dtype=torch.int).view(keys.shape[1:])
    return torch.where(is_empty & (rows >= 0), rows, len(body.start_views) + spares)


def activation(sums: Tensor) -> Tensor:
    return functional.hardtanh(sums, 0, TOP_ACTIVATION)


def query_of(first: Tensor, layer: Tensor, bias: Tensor) -> Tensor:
    most = min(TOP_SIGNAL, 2**9 / layer.shape[1] / TOP_ACTIVATION)
    return (first @ layer + bias).clamp(-most, most)


def regions_of(tiles: Tensor, layer: Tensor, thresholds: Tensor) -> Tensor:
    black, white = tiles.chunk(2, -1)
    of_sums, of_differences = layer.chunk(2, -1)
    sums, differences = (black + white) @ of_sums, (black - white) @ of_differences
    signals = TILE_SCALE * torch.cat([sums + differences, sums - differences], -1)
    signals = signals.clamp(-TOP_SIGNAL, TOP_SIGNAL)
    pairs = signals[:, 1:] + signals[:, :-1]
    return (pairs[:, :, 1:] + pairs[:, :, :-1] - thresholds.abs()).relu().flatten(1, 2)


def first_layer(body: Body, head: Head, squares: Tensor, cards: Cards) -> Tensor:
    """`squares` has the axes of the boards, and then the channels."""
    tiles = squares.unflatten(2, (-1, TILE_SIDE)).unflatten(1, (-1, TILE_SIDE)).sum((2, 4))
    pooled = (SQUARE_SCALE * tiles.sum((1, 2))).clamp(max=TOP_INPUT)
    bias = head.movers_tempo[cards.movers_tempo] + head.waiters_tempo[cards.waiters_tempo]
    regions = regions_of(tiles, body.tile_layer, head.thresholds)
    bias = bias + regions.sum(1).clamp(max=TOP_INPUT) @ head.region_sums
    bias = bias + PEAK_SCALE * regions.amax(1) @ head.region_peaks
    return torch.clamp(pooled @ head.first + bias.clamp(-TOP_INPUT, TOP_INPUT), 0, TOP_INPUT)


def traits_of(head: Head, boards: Tensor, cards: Cards) -> Tensor:
    _, height, width = boards.shape
    codes = boards.flatten(1).long()
    places = torch.arange(height * width, device=DEVICE)
    across = (places % width - cards.last_stones[..., :1]).abs()
    down = (places // width - cards.last_stones[..., 1:]).abs()
    less, more = torch.minimum(across, down), torch.maximum(across, down)
    nearness = torch.where(more <= NEAR_RADIUS, less * (NEAR_RADIUS + 1) + more, 0)
    lanes = torch.cat([torch.stack([codes, codes // THREATS], 1) % THREATS, nearness], 1)
    weights = head.traits.unflatten(0, (4, -1)).transpose(0, 1)[cards.ranking]
    return torch.gather(weights, 2, lanes).sum(1)


class Points(NamedTuple):
    """Each has an entry for each board and point."""

    # They end in one wall.
    cells: Tensor
    # Of the window in each direction.
    keys: Tensor
    sums: Tensor


def changes_by(
    moves: Tensor, body: Body, rows: Tensor, neighbours: Tensor, points: Points
) -> Tensor:
    """What each of a board's `moves` would do to its totals."""
    boards = torch.arange(len(moves), device=DEVICE)[:, None]
    lost = activation(points.sums[boards, moves]).square()
    boards, around = boards[..., None, None], neighbours[moves]
    is_empty = points.cells[boards, around] == EMPTY
    around = around.clamp(max=len(neighbours) - 1)
    keys = points.keys[boards, around, torch.arange(4, device=DEVICE)[:, None]]
    # A move is the last cell in the window of its first neighbour, and so on.
    new_keys = keys | (BLACK << key_shifts().flip(0))
    before = points.sums[boards, around]
    after = before - rows[rows_of(body, keys, is_empty)] + rows[rows_of(body, new_keys, is_empty)]
    gains = activation(after).square() - activation(before).square()
    return CHANGE_SCALE * (gains.sum((2, 3)) - lost)


def bonuses_of(
    head: Head, first: Tensor, ranking: Tensor, codes: Tensor, changes: Tensor
) -> Tensor:
    """What the look ahead adds to the priorities of moves with these `codes` and `changes`."""
    bias = query_of(first, head.context, head.context_bias[ranking])[:, None]
    bias = bias + head.movers_threat[codes % THREATS]
    bias = bias + head.waiters_threat[codes // THREATS % THREATS]
    query = query_of(first, head.trial_query, head.trial_query_bias[ranking])
    return (activation(changes @ head.change + bias) * query[:, None]).sum(2)


def judge(
    body: Body, head: Head, neighbours: Tensor, boards: Tensor, cards: Cards, lookers: int
) -> Judgement:
    """Looks ahead on the first `lookers` boards."""
    codes = boards.flatten(1).int()
    cells = functional.pad((codes - NO_MOVE).clamp(min=EMPTY), (0, 1), value=WALL)
    keys = (cells[:, neighbours] << key_shifts()).sum(3, dtype=torch.int)
    rows = all_rows(body, spares=4 * max(len(neighbours), SHORTLIST * 2 * REACH))
    sums = rows[rows_of(body, keys, cells[:, :-1, None] == EMPTY)].sum(2)
    activations = activation(sums)

    first = first_layer(body, head, activations.square().unflatten(1, boards.shape[1:]), cards)
    values = ((first @ head.second + head.second_bias).clamp(0, TOP_INPUT) * head.value).sum(1)
    query = query_of(first, head.query, head.query_bias[cards.ranking])
    glances = (activations * query[:, None]).sum(2) + traits_of(head, boards, cards)
    glances = glances.masked_fill(codes >= NO_MOVE, NEVER)

    best, moves = glances[:lookers].detach().topk(SHORTLIST)
    changes = changes_by(moves, body, rows, neighbours, Points(cells, keys, sums[:lookers]))
    bonuses = bonuses_of(
        head, first[:lookers], cards.ranking[:lookers], codes.gather(1, moves), changes
    )
    bonuses = torch.where(best > best[:, :1] - SHORTLIST_MARGIN, bonuses, 0)
    return Judgement(values, glances, glances[:lookers].scatter_add(1, moves, bonuses))
