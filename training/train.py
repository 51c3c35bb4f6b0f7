"""Makes Igo's network by following plan.toml. Run it again to go on from where it stopped."""

import argparse
import ctypes
import math
import os
import subprocess
import sys
import time
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path

import numpy as np
import tomllib
import torch

from convolution import library
from export import export
from labelling import Labeller, Subject
from learner import Learner, losses
from model import Model, Shape, grown
from shards import SHARD_THOUSANDS, Batch, Board, Shards
from teacher import Teacher

HERE = Path(__file__).parent
HELD_OUT = ("9x9", "19x19", "sieges-11x11")
SECONDS_BETWEEN_SAVES = 120


@dataclass
class Stage:
    teacher: str
    amateurs: bool
    shape: list[int]
    label: dict[str, int]
    passes: float
    rate: list[float]
    revisit: bool = False
    hints: bool = True
    batch_points: int | None = None

    def batch_size(self, board: Board) -> int:
        if self.batch_points:
            return self.batch_points // board.area // 2 * 2
        return 96 if board.area > 150 else 160

    def files(self, number: int, work: Path) -> dict[Subject, list[Path]]:
        return {
            Subject.parse(name): [
                work / f"{number}-{name}-{n}.bin" for n in range(k // SHARD_THOUSANDS)
            ]
            for name, k in self.label.items()
        }


@dataclass
class Progress:
    stage: int = 0
    step: int = 0
    samples: int = 0
    processor_seconds: int = 0


class TimeIsUp(Exception):
    pass


def processor_seconds() -> int:
    """What this process and its labellers have used."""
    return round(sum(os.times()[:4]))


class Run:
    def __init__(self, options: argparse.Namespace, first: Shape, threads: Executor) -> None:
        self.options = options
        self.work: Path = options.work
        self.device: torch.device = options.device
        self.trunk_type = torch.bfloat16 if options.bfloat16 else torch.float32
        self.parts: int = options.threads if self.device.type == "cpu" else 1
        self.threads = threads
        self.checkpoint = self.work / "checkpoint.pt"
        self.progress = Progress()
        self.held_out: dict[str, Batch] = {}
        self.deadline = time.monotonic() + 60 * options.minutes
        self.teacher: Teacher | None = None
        torch.manual_seed(0)
        model = Model(first)
        if self.checkpoint.exists():
            saved = torch.load(self.checkpoint)
            model = Model(Shape(*saved["shape"]))
            model.load_state_dict(saved["weights"])
            self.progress = Progress(**saved["progress"])
        self.earlier_seconds = self.progress.processor_seconds
        self.learner = Learner(model.to(self.device))

    def label(self, stage: Stage, files: dict[Subject, list[Path]], count: int) -> list[Shards]:
        labeller = Labeller(
            self.options.labeller,
            self.options.teachers / stage.teacher,
            self.options.amateurs if stage.amateurs else None,
        )
        for subject, paths in files.items():
            if stage.hints:
                jobs = self.threads.map(
                    partial(labeller.write, subject=subject, count=count), paths
                )
            elif all(path.exists() for path in paths):
                continue
            else:
                self.teacher = self.teacher or Teacher(labeller.teacher, self.device)
                jobs = labeller.write_by(self.teacher, paths, subject, count)
            for _ in jobs:
                self.check_time()
            print(time.strftime("%X"), "labelled", paths[-1].name, flush=True)
        return [
            Shards(subject.board, paths, self.device, stage.hints)
            for subject, paths in files.items()
        ]

    def check_time(self) -> None:
        if time.monotonic() > self.deadline:
            raise TimeIsUp

    def gradients(
        self, source: Shards, count: int, random: np.random.Generator
    ) -> tuple[torch.Tensor, ...]:
        return self.learner.gradients(source.draw(count, random, self.trunk_type))

    def prepare(self, stage: Stage) -> None:
        """Grows the model to the stage's shape, and labels the positions that measure it."""
        if self.learner.model.shape != Shape(*stage.shape):
            larger = grown(self.learner.model.cpu(), Shape(*stage.shape))
            self.learner = Learner(larger.to(self.device))
        if self.options.compile:
            for block in self.learner.model.blocks:
                if block.to_bias is None:
                    block.compile(dynamic=True)
        self.teacher = None
        self.held_out = {}
        for name in HELD_OUT:
            if name in stage.label:
                path = self.work / f"held-out-{name}-{stage.teacher}.bin"
                (source,) = self.label(stage, {Subject.parse(name): [path]}, SHARD_THOUSANDS * 1000)
                self.held_out[name] = source.draw(2048, np.random.default_rng(0), self.trunk_type)

    def train(self, stage: Stage, before: Stage | None) -> None:
        self.prepare(stage)
        number = self.progress.stage
        files = stage.files(number, self.work)
        samples = [len(paths) * SHARD_THOUSANDS * 1000 * stage.passes for paths in files.values()]
        steps = np.array(samples) / [stage.batch_size(subject.board) for subject in files]
        if before and stage.revisit:
            for subject, older in before.files(number - 1, self.work).items():
                if subject in files:
                    files[subject] += older
        sources = self.label(stage, files, SHARD_THOUSANDS * 1000)
        total, saved_at = int(steps.sum()), time.monotonic()
        while self.progress.step < total:
            random = np.random.default_rng([number, self.progress.step])
            source = sources[random.choice(len(sources), p=steps / steps.sum())]
            count = stage.batch_size(source.board) // self.parts
            rate = float(np.interp(self.progress.step, [0, total], stage.rate))
            parts = self.threads.map(
                partial(self.gradients, source, count), random.spawn(self.parts)
            )
            self.learner.step(list(parts), rate, self.threads)
            self.progress.step += 1
            self.progress.samples += count * self.parts
            if time.monotonic() - saved_at > SECONDS_BETWEEN_SAVES:
                self.save()
                saved_at = time.monotonic()
            self.check_time()
        self.progress.stage += 1
        self.progress.step = 0
        self.save()

    def save(self) -> None:
        model = self.learner.model
        if not all(parameter.isfinite().all() for parameter in model.parameters()):
            raise RuntimeError("the weights have overflowed; the last checkpoint is kept")
        self.progress.processor_seconds = self.earlier_seconds + processor_seconds()
        weights = {name: value.cpu().half() for name, value in model.state_dict().items()}
        saved = {"shape": list(model.shape), "weights": weights, "progress": asdict(self.progress)}
        unfinished = self.checkpoint.with_suffix(".part")
        torch.save(saved, unfinished)
        unfinished.replace(self.checkpoint)
        name = f"igo-b{model.shape.blocks}c{model.shape.width}-s{self.progress.samples}"
        export(self.learner.average, name, self.work / "network.bin.gz")
        print(time.strftime("%X"), self.progress)
        for name, batch in self.held_out.items():
            with torch.no_grad():
                found = losses(self.learner.average, batch)
            print(f"  {name}:", *(f"{k} {v:.3f}" for k, v in found.items()), flush=True)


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
    parser.add_argument(
        "teachers", type=Path, help="a folder with the networks that the plan names"
    )
    parser.add_argument("work", type=Path, help="the folder for shards, checkpoint and network")
    parser.add_argument("--amateurs", type=Path, help="people's games, for stages that use them")
    parser.add_argument("--plan", type=Path, default=HERE / "plan.toml")
    parser.add_argument("--device", type=torch.device, default="cpu", help="such as cuda or mps")
    parser.add_argument("--bfloat16", action="store_true", help="faster on a GPU, or with AMX")
    parser.add_argument("--compile", action="store_true", help="fuses the blocks, for a GPU")
    parser.add_argument("--minutes", type=float, default=math.inf, help="save and stop after these")
    parser.add_argument("--threads", type=int, default=min(os.cpu_count() or 1, 8))
    parser.add_argument("--labeller", type=Path, help="a labeller that is already built")
    options = parser.parse_args()
    stages = [Stage(**stage) for stage in tomllib.loads(options.plan.read_text())["stage"]]
    if not options.amateurs and any(stage.amateurs for stage in stages):
        parser.error("the plan needs --amateurs")
    try:
        torch.zeros(1, device=options.device)
    except (AssertionError, RuntimeError) as error:
        parser.error(f"PyTorch cannot use {options.device}: {str(error).splitlines()[0]}")
    options.work.mkdir(parents=True, exist_ok=True)
    options.labeller = options.labeller or build_labeller()
    keep_freed_memory()
    if options.device.type == "cpu" and not options.bfloat16:
        library()
    # Whole parts of a batch go to the threads, which is quicker than sharing out each operation.
    torch.set_num_threads(1)
    torch.set_float32_matmul_precision("high" if options.device.type == "cuda" else "highest")
    with ThreadPoolExecutor(options.threads) as threads:
        run = Run(options, Shape(*stages[0].shape), threads)
        try:
            while (number := run.progress.stage) < len(stages):
                run.train(stages[number], stages[number - 1] if number else None)
        except TimeIsUp:
            run.save()


if __name__ == "__main__":
    main()
