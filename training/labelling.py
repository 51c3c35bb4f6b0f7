"""Makes shards. The labeller plays the positions, and go-nn or PyTorch runs the teacher."""

import subprocess
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor

from shards import GAMES, LOG_STEPS, Board, Samples, unpack
from teacher import Teacher

# For PyTorch, each labeller plays this many games side by side, and this many labellers take turns.
PLACES = 1000
LABELLERS = 4
# A labeller needs this many shards for its games to reach their ends.
SHARDS_PER_LABELLER = 5


class Subject(NamedTuple):
    """What a shard holds: games, or life-and-death fights, which are called sieges."""

    kind: str
    board: Board

    @staticmethod
    def parse(name: str) -> "Subject":
        """Such as `19x19` or `sieges-11x11`."""
        kind, _, size = name.rpartition("-")
        return Subject(kind or "games", Board(*map(int, size.split("x"))))


class Labeller(NamedTuple):
    program: Path
    teacher: Path
    amateurs: Path | None = None

    def command(self, teacher: object, subject: Subject, *numbers: int, seed: Path) -> list[str]:
        command = [self.program, teacher, subject.kind, *subject.board, *numbers]
        command.append(zlib.crc32(seed.name.encode()))
        # People have played too few games on the smaller boards.
        if self.amateurs and (subject.board == Board(19, 19) or subject.kind == "sieges"):
            command.append(self.amateurs)
        return list(map(str, command))

    def write(self, path: Path, subject: Subject, count: int) -> None:
        """Labels a shard by go-nn, with hints, unless it is there. Its name is its seed."""
        if path.exists():
            return
        command = self.command(self.teacher, subject, GAMES, count // GAMES, seed=path)
        with path.with_suffix(".part").open("wb") as output:
            subprocess.run(command, stdout=output, check=True)
        path.with_suffix(".part").rename(path)

    def write_by(
        self, teacher: Teacher, paths: list[Path], subject: Subject, count: int
    ) -> Iterator[None]:
        """Labels the missing shards by PyTorch, without hints. It yields after each few."""
        missing = [path for path in paths if not path.exists()]
        places = min(PLACES, count)
        rounds = count // places
        labellers = max(1, min(LABELLERS, len(missing) // SHARDS_PER_LABELLER))
        players = [
            Player(self.command("-", subject, places, rounds * len(missing), seed=path), places)
            for path in missing[:labellers]
        ]
        try:
            for first in range(0, len(missing), labellers):
                busy = dict(zip(missing[first:], players, strict=False))
                rows: dict[Path, list[Tensor]] = {path: [] for path in busy}
                for _ in range(rounds):
                    for path, player in busy.items():
                        rows[path].append(player.answer(teacher, subject.board))
                for path, found in rows.items():
                    save(path, torch.stack(found))
                yield
        finally:
            for player in players:
                player.end()


class Player:
    """A labeller that asks for its labels."""

    def __init__(self, command: list[str], places: int) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.places = places

    def answer(self, teacher: Teacher, board: Board) -> Tensor:
        """Labels the next position of each game, and gives the samples' rows."""
        assert self.process.stdin and self.process.stdout
        wanted = self.places * sum(board.field_bytes(hints=0))
        asked = bytearray(self.process.stdout.read(wanted))
        if len(asked) < wanted:
            raise RuntimeError("the labeller has stopped")
        rows = torch.frombuffer(asked, dtype=torch.uint8).view(self.places, -1)
        rows = labelled(teacher, rows.to(teacher.device), board).cpu()
        self.process.stdin.write(rows.numpy().tobytes())
        self.process.stdin.flush()
        return rows

    def end(self) -> None:
        self.process.kill()
        self.process.communicate()


def labelled(teacher: Teacher, rows: Tensor, board: Board) -> Tensor:
    samples = Samples.split(rows, board, hints=0)
    planes, legal = unpack(samples.planes.view(torch.int32), board)
    labels = teacher.label(planes, samples.globals.view(torch.float32), legal)
    surprise = (labels.log_policy * -LOG_STEPS).round().clamp(max=0xFFFF).int()
    samples = samples._replace(
        outcome=labels.outcome,
        score=labels.score,
        policy=surprise.to(torch.int16),
        ownership=(labels.ownership * 127).round().to(torch.int8),
    )
    return torch.cat([field.view(torch.uint8) for field in samples], 1)


def save(path: Path, rows: Tensor) -> None:
    """Writes rows of [round, place, byte], with `GAMES` games side by side at a time."""
    ordered = rows.unflatten(1, (-1, GAMES)).transpose(0, 1).contiguous()
    ordered.numpy().tofile(path.with_suffix(".part"))
    path.with_suffix(".part").rename(path)
