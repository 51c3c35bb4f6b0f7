"""Files of labelled positions on one board, in the layout of labeller/src/sample.rs."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from model import GLOBALS, HINTS, PADDED_PLANES, PLANES

SHARD_THOUSANDS = 25
LOG_STEPS = 1000
ROOT_STEPS = 24
# The teachers' activations are about this much larger than the student's.
HINT_SCALE = 0.1
# In a shard, a game's next position is this far on.
GAMES = 10


class Board(NamedTuple):
    width: int
    height: int

    @property
    def area(self) -> int:
        return self.width * self.height

    def field_bytes(self, hints: int) -> list[int]:
        """The sizes of the fields of `Samples`."""
        area = self.area
        return [4 * GLOBALS, 4 * 3, 4 * 4, 4 * area, 2 * (area + 1), area, hints * area]


class Samples(NamedTuple):
    """The bytes of each field, with a row for each sample."""

    globals: Tensor
    outcome: Tensor
    score: Tensor
    planes: Tensor
    policy: Tensor
    ownership: Tensor
    hints: Tensor

    @staticmethod
    def split(rows: Tensor, board: Board, hints: int) -> "Samples":
        return Samples(*(part.contiguous() for part in rows.split(board.field_bytes(hints), 1)))


def unpack(words: Tensor, board: Board) -> tuple[Tensor, Tensor]:
    """The planes and the legal moves, from a word for each point."""
    bits = torch.arange(PADDED_PLANES, dtype=torch.int32, device=words.device)
    planes = (words[..., None] & (1 << PLANES) - 1) >> bits & 1
    legal = functional.pad(words >> PLANES & 1, (0, 1), value=1)
    return planes.view(-1, board.height, board.width, PADDED_PLANES), legal.float()


class Batch(NamedTuple):
    planes: Tensor
    globals: Tensor
    legal: Tensor
    log_policy: Tensor
    ownership: Tensor
    outcome: Tensor
    score: Tensor
    hints: Tensor  # [board, point, channel], with no channels where the labels have none


class Shards:
    def __init__(
        self, board: Board, paths: list[Path], device: torch.device, has_hints: bool = True
    ) -> None:
        self.board = board
        self.device = device
        self.hints = HINTS if has_hints else 0
        row = sum(board.field_bytes(self.hints))
        self.files = [
            torch.from_file(str(path), size=path.stat().st_size, dtype=torch.uint8).view(-1, row)
            for path in paths
        ]
        if device.type == "cuda":
            self.files = [torch.cat([file.to(device) for file in self.files])]
        grid = np.arange(board.area).reshape(board.height, board.width)
        turns = [grid, grid[::-1], grid[:, ::-1], grid[::-1, ::-1]]
        turns += [turn.T for turn in turns if board.width == board.height]
        moves = np.array([np.append(turn, grid.size) for turn in turns])
        self.symmetries = torch.tensor(moves, device=device)

    def pairs(self, count: int, random: np.random.Generator) -> Tensor:
        """The rows of random samples, each followed by its game's next position."""
        shares = random.multinomial(count, [1 / len(self.files)] * len(self.files))
        rows = []
        for file, share in zip(self.files, shares, strict=True):
            firsts = random.integers(len(file) - GAMES, size=(share, 1))
            indices = torch.from_numpy(firsts + [0, GAMES]).flatten()
            rows.append(file[indices.to(file.device, non_blocking=True)])
        return torch.cat(rows).to(self.device)

    def draw(self, count: int, random: np.random.Generator, trunk_type: torch.dtype) -> Batch:
        """Pairs of successive positions, each under a random symmetry."""
        rows = self.pairs(count // 2, random)
        samples = Samples.split(rows, self.board, self.hints)
        turns = torch.from_numpy(random.integers(len(self.symmetries), size=len(rows)))
        moves = self.symmetries[turns.to(self.device, non_blocking=True)]
        points = moves[:, :-1]
        planes, legal = unpack(samples.planes.view(torch.int32).gather(1, points), self.board)
        surprise = samples.policy.view(torch.int16).gather(1, moves).int() & 0xFFFF
        hints = samples.hints.view(len(rows), self.board.area, self.hints)
        hints = hints.gather(1, points[..., None].expand_as(hints))
        return Batch(
            planes.to(trunk_type),
            samples.globals.view(torch.float32),
            legal,
            surprise / -LOG_STEPS,
            samples.ownership.view(torch.int8).gather(1, points) / 127,
            samples.outcome.view(torch.float32),
            samples.score.view(torch.float32),
            hints.float().square() * (HINT_SCALE / ROOT_STEPS**2),
        )
