"""Makes Igo's network by following plan.toml. Run it again to go on from where it stopped."""

import argparse
import ctypes
import os
import subprocess
import sys
import time
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import tomllib
import torch

import shards
from convolution import library
from export import export
from learner import Learner, losses
from model import BLOCKS, WIDTH, Model
from shards import SHARD_THOUSANDS, Board, Shards

HERE = Path(__file__).parent
HELD_OUT = (Board(9, 9), Board(19, 19))
SECONDS_BETWEEN_SAVES = 180


@dataclass
class Stage:
    label: dict[str, int]
    passes: float
    rate: list[float]

    def files(self, number: int, work: Path) -> dict[Board, list[Path]]:
        return {
            Board.parse(name): [
                work / f"{number}-{name}-{n}.bin" for n in range(k // SHARD_THOUSANDS)
            ]
            for name, k in self.label.items()
        }


@dataclass
class Progress:
    stage: int = 0
    step: int = 0
    samples: int = 0


def batch_size(board: Board) -> int:
    return 64 if board.width * board.height > 150 else 128


class Run:
    def __init__(self, options: argparse.Namespace, threads: Executor) -> None:
        self.work: Path = options.work
        self.teacher: Path = options.teacher
        self.labeller: Path = options.labeller or build_labeller()
        self.parts: int = options.threads
        self.threads = threads
        self.checkpoint = self.work / "checkpoint.pt"
        self.progress = Progress()
        torch.manual_seed(0)
        model = Model()
        if self.checkpoint.exists():
            saved = torch.load(self.checkpoint)
            model.load_state_dict(saved["weights"])
            self.progress = Progress(**saved["progress"])
        self.learner = Learner(model)
        held_out = {board: [self.work / f"held-out-{board.width}.bin"] for board in HELD_OUT}
        self.held_out = [s.draw(1024, np.random.default_rng(0)) for s in self.label(held_out, 5000)]

    def label(self, files: dict[Board, list[Path]], count: int) -> list[Shards]:
        jobs = [
            self.threads.submit(shards.write, path, board, count, self.labeller, self.teacher)
            for board, paths in files.items()
            for path in paths
        ]
        for job in jobs:
            job.result()
        return [Shards(board, paths) for board, paths in files.items()]

    def train(self, stage: Stage, before: Stage | None) -> None:
        number = self.progress.stage
        files = stage.files(number, self.work)
        samples = [len(paths) * SHARD_THOUSANDS * 1000 * stage.passes for paths in files.values()]
        steps = np.array(samples) / [batch_size(board) for board in files]
        for board, older in (before.files(number - 1, self.work) if before else {}).items():
            if board in files:
                files[board] += older
        sources = self.label(files, SHARD_THOUSANDS * 1000)
        total, saved_at = int(steps.sum()), time.monotonic()
        while self.progress.step < total:
            random = np.random.default_rng([number, self.progress.step])
            source = sources[random.choice(len(sources), p=steps / steps.sum())]
            count = batch_size(source.board) // self.parts
            rate = float(np.interp(self.progress.step, [0, total], stage.rate))
            self.learner.step(
                [source.draw(count, random) for _ in range(self.parts)], rate, self.threads
            )
            self.progress.step += 1
            self.progress.samples += count * self.parts
            if time.monotonic() - saved_at > SECONDS_BETWEEN_SAVES:
                self.save()
                saved_at = time.monotonic()
        self.progress = Progress(number + 1, 0, self.progress.samples)
        self.save()

    def save(self) -> None:
        weights = {name: value.half() for name, value in self.learner.model.state_dict().items()}
        unfinished = self.checkpoint.with_suffix(".part")
        torch.save({"weights": weights, "progress": asdict(self.progress)}, unfinished)
        unfinished.replace(self.checkpoint)
        name = f"igo-b{BLOCKS}c{WIDTH}-s{self.progress.samples}"
        export(self.learner.average, name, self.work / "network.bin.gz")
        print(time.strftime("%X"), self.progress, f"{time.process_time() / 60:.1f} min of training")
        for board, batch in zip(HELD_OUT, self.held_out, strict=True):
            with torch.no_grad():
                found = losses(self.learner.average, batch)
            print(f"  {board.width:2}:", *(f"{k} {v:.3f}" for k, v in found.items()), flush=True)


def build_labeller() -> Path:
    target = HERE.parent / "target"
    build = ["cargo", "build", "--release", "--package", "labeller", "--target-dir", str(target)]
    subprocess.run(build, cwd=HERE, check=True)
    return target / "release" / "labeller"


def keep_freed_memory() -> None:
    """Without this, glibc returns each large tensor to the system and faults it in again."""
    if sys.platform == "linux":
        trim_threshold, mmap_threshold = -1, -3
        ctypes.CDLL(None).mallopt(trim_threshold, 1 << 30)
        ctypes.CDLL(None).mallopt(mmap_threshold, 1 << 25)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", type=Path, help="the KataGo network that labels the positions")
    parser.add_argument("work", type=Path, help="the folder for shards, checkpoint and network")
    parser.add_argument("--plan", type=Path, default=HERE / "plan.toml")
    parser.add_argument("--threads", type=int, default=min(os.cpu_count() or 1, 8))
    parser.add_argument("--labeller", type=Path, help="a labeller that is already built")
    options = parser.parse_args()
    options.work.mkdir(parents=True, exist_ok=True)
    keep_freed_memory()
    library()
    # Whole parts of a batch go to the threads, which is quicker than sharing out each operation.
    torch.set_num_threads(1)
    stages = [Stage(**stage) for stage in tomllib.loads(options.plan.read_text())["stage"]]
    with ThreadPoolExecutor(options.threads) as threads:
        run = Run(options, threads)
        while (number := run.progress.stage) < len(stages):
            run.train(stages[number], stages[number - 1] if number else None)


if __name__ == "__main__":
    main()
