"""Files of labelled positions on one board, in the layout of labeller/src/sample.rs."""

import subprocess
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from model import GLOBALS, HINTS, PADDED_PLANES, PLANES

SHARD_THOUSANDS = 25
LOG_STEPS = 1000
ROOT_STEPS = 24
# The teachers' activations are about this much larger than the student's.
HINT_SCALE = 0.1
# The labeller plays this many games side by side, so a game's next position is this far on.
GAMES = 10


class Board(NamedTuple):
    width: int
    height: int

    @staticmethod
    def parse(name: str) -> "Board":
        return Board(*map(int, name.split("x")))

    def layout(self) -> np.dtype[np.void]:
        area = self.width * self.height
        floats = [("globals", "<f4", GLOBALS), ("outcome", "<f4", 3), ("score", "<f4", 4)]
        points = [("planes", "<u4", area), ("policy", "<u2", area + 1), ("ownership", "i1", area)]
        return np.dtype([*floats, *points, ("hints", "u1", (area, HINTS))])


class Batch(NamedTuple):
    planes: Tensor
    globals: Tensor
    legal: Tensor
    log_policy: Tensor
    ownership: Tensor
    outcome: Tensor
    score: Tensor
    hints: Tensor

    def to(self, device: torch.device, trunk_type: torch.dtype) -> "Batch":
        moved = Batch(*(tensor.to(device) for tensor in self))
        return moved._replace(planes=moved.planes.to(trunk_type))


class Labeller(NamedTuple):
    program: Path
    teacher: Path
    amateurs: Path | None = None

    def write(self, path: Path, board: Board, count: int) -> None:
        """Labels a shard, unless it is there. Its name is its seed."""
        if path.exists():
            return
        numbers = (*board, count, zlib.crc32(path.name.encode()))
        command = [self.program, self.teacher, *numbers]
        # People have played too few games on the smaller boards.
        if self.amateurs and board == Board(19, 19):
            command.append(self.amateurs)
        unfinished = path.with_suffix(".part")
        with unfinished.open("wb") as output:
            subprocess.run(list(map(str, command)), stdout=output, check=True)
        unfinished.rename(path)


class Shards:
    def __init__(self, board: Board, paths: list[Path]) -> None:
        self.board = board
        self.files = [np.memmap(path, board.layout(), "r") for path in paths]
        grid = np.arange(board.width * board.height).reshape(board.height, board.width)
        turns = [grid, grid[::-1], grid[:, ::-1], grid[::-1, ::-1]]
        turns += [turn.T for turn in turns if board.width == board.height]
        self.symmetries = np.array([np.append(turn, grid.size) for turn in turns])

    def draw(self, count: int, random: np.random.Generator) -> Batch:
        """Random samples, each followed by its game's next position, under random symmetries."""
        files = [self.files[index] for index in random.integers(len(self.files), size=count // 2)]
        pairs = [file[random.integers(len(file) - GAMES) :: GAMES][:2] for file in files]
        samples, count = np.concatenate(pairs), 2 * len(pairs)
        moves = self.symmetries[random.integers(len(self.symmetries), size=count)]
        points = moves[:, :-1]
        words = np.take_along_axis(samples["planes"], points, 1)
        bits = np.unpackbits(words[..., None].view(np.uint8), 2, PADDED_PLANES, "little")
        legal = np.pad(bits[..., PLANES], ((0, 0), (0, 1)), constant_values=1)
        bits[..., PLANES] = 0
        arrays = (
            bits.reshape(count, self.board.height, self.board.width, PADDED_PLANES),
            samples["globals"],
            legal,
            np.take_along_axis(samples["policy"], moves, 1) / -LOG_STEPS,
            np.take_along_axis(samples["ownership"], points, 1) / 127,
            samples["outcome"],
            samples["score"],
            samples["hints"][np.arange(count)[:, None], points],
        )
        batch = Batch(*(torch.from_numpy(array.astype(np.float32)) for array in arrays))
        batch.hints.square_().mul_(HINT_SCALE / ROOT_STEPS**2)
        return batch
