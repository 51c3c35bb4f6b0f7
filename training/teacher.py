"""A KataGo network of model version 8 to 15, run by PyTorch, so that a GPU can label."""

import gzip
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from model import GLOBALS, PADDED_PLANES, PLANES, pool, size_factor

Step = Callable[[Tensor], Tensor]


class Labels(NamedTuple):
    log_policy: Tensor
    ownership: Tensor
    outcome: Tensor
    score: Tensor


def mish(x: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
    """`tanh(softplus(y))` is written with one exponential, which is much quicker."""
    y = x.float() * scale + bias
    power = y.clamp(max=20).exp()
    ratio = power * (power + 2)
    return (y * ratio / (ratio + 2)).to(x.dtype)


fused_mish = torch.compile(mish, dynamic=False)


class Reader:
    """Each method reads the next layer of the file, and gives the function that it stands for."""

    def __init__(self, path: Path, device: torch.device) -> None:
        self.data = gzip.decompress(path.read_bytes())
        self.place = 0
        self.device = device
        self.trunk_type = torch.float16 if device.type == "cuda" else torch.float32
        self.version = int(self.words(4)[1])
        if not 8 <= self.version <= 15:
            raise ValueError(f"{path} has model version {self.version}, not 8 to 15")

    def words(self, count: int) -> list[str]:
        found: list[str] = []
        while len(found) < count:
            end = self.data.index(b"\n", self.place)
            found += self.data[self.place : end].decode().split()
            self.place = end + 1
        return found

    def floats(self, *shape: int) -> Tensor:
        start = self.data.index(b"@BIN@", self.place) + 5
        values = np.frombuffer(self.data, "<f4", int(np.prod(shape)), start)
        self.place = start + values.nbytes
        return torch.tensor(values).view(shape).to(self.device)

    def convolution(self) -> Step:
        side, _, inputs, outputs, _, _ = map(int, self.words(7)[1:])
        weight = self.floats(side, side, inputs, outputs).to(self.trunk_type)
        if inputs == PLANES:
            weight = functional.pad(weight, (0, 0, 0, PADDED_PLANES - PLANES))
        if side == 1:
            return lambda x: x @ weight[0, 0]
        weight = weight.permute(3, 2, 0, 1).contiguous(memory_format=torch.channels_last)
        return lambda x: torch.conv2d(x.permute(0, 3, 1, 2), weight, None, 1, side // 2).permute(
            0, 2, 3, 1
        )

    def matrix(self) -> Step:
        weight = self.floats(*map(int, self.words(3)[1:]))
        return lambda x: x @ weight

    def dense(self) -> Step:
        matrix = self.matrix()
        bias = self.floats(int(self.words(2)[1]))
        return lambda x: matrix(x) + bias

    def activation(self) -> Step:
        is_mish = self.version >= 11 and self.words(2)[1] == "ACTIVATION_MISH"
        if self.version < 11:
            self.words(1)
        return functional.mish if is_mish else functional.relu

    def norm(self) -> Step:
        """A normalisation and the activation after it."""
        _, channels, epsilon, has_scale, has_bias = self.words(5)
        width = int(channels)
        mean, variance = self.floats(width), self.floats(width)
        scale = (variance + float(epsilon)).rsqrt() * (self.floats(width) if int(has_scale) else 1)
        bias = (self.floats(width) if int(has_bias) else 0) - scale * mean
        activation = self.activation()

        def fused(x: Tensor) -> Tensor:
            points = x.reshape(-1, width)
            torch._dynamo.mark_dynamic(points, 0)
            return fused_mish(points, scale, bias).view(x.shape)

        if activation is functional.mish and self.device.type == "cuda" and width >= 256:
            return fused
        return lambda x: activation(torch.addcmul(bias, x, scale)).to(x.dtype)

    def pooled(self) -> Step:
        convolution, norm = self.convolution(), self.norm()
        return lambda x: pool(norm(convolution(x)))

    def block(self) -> Step:
        kind, _ = self.words(2)
        inner_count = int(self.words(1)[0]) if kind == "nested_bottleneck_block" else 0
        entry, first = self.norm(), self.convolution()
        pooling = (self.pooled(), self.matrix()) if kind == "gpool_block" else None
        inner = [self.block() for _ in range(inner_count)]
        middle, last = self.norm(), self.convolution()

        def run(trunk: Tensor) -> Tensor:
            entered = entry(trunk)
            x = first(entered)
            if pooling:
                pooled, to_bias = pooling
                x += to_bias(pooled(entered)).to(x.dtype)[:, None, None]
            for block in inner:
                x = block(x)
            return trunk.add_(last(middle(x)))

        return run


class Teacher:
    def __init__(self, path: Path, device: torch.device) -> None:
        file = Reader(path, device)
        self.device = device
        self.trunk_type = file.trunk_type
        scales = file.words(7)[1:5] if file.version >= 13 else ["20", "20", "20", "40"]
        self.scales = torch.tensor([float(scale) for scale in scales], device=device)
        file.words(8 if file.version >= 15 else 0)
        count = int(file.words(13 if file.version >= 15 else 7)[1])
        self.planes, self.globals = file.convolution(), file.matrix()
        self.trunk = [*(file.block() for _ in range(count)), file.norm()]

        file.words(1)
        self.policy, self.pooled, self.to_bias = file.convolution(), file.pooled(), file.matrix()
        self.moves = [file.norm(), file.convolution()]
        self.passing = [file.dense(), file.activation()] if file.version >= 15 else []
        self.passing.append(file.matrix())

        file.words(1)
        self.value = [file.convolution(), file.norm()]
        self.hidden = [file.dense(), file.activation()]
        self.outcome, self.score, self.ownership = file.dense(), file.dense(), file.convolution()

    @torch.no_grad()
    def label(self, planes: Tensor, globals_: Tensor, legal: Tensor) -> Labels:
        """Gives what go-nn's `Evaluation` holds."""
        assert globals_.shape[1] == GLOBALS
        trunk = self.planes(planes.to(self.trunk_type))
        trunk += self.globals(globals_).to(self.trunk_type)[:, None, None]
        tip = through(self.trunk, trunk)

        pooled = self.pooled(tip)
        policy = self.policy(tip) + self.to_bias(pooled).to(self.trunk_type)[:, None, None]
        moves = through(self.moves, policy)[..., 0].flatten(1).float()
        logits = torch.cat([moves, through(self.passing, pooled)[:, :1]], 1)

        value = through(self.value, tip)
        mean, factor = value.float().mean((1, 2)), size_factor(tip)
        hidden = through(self.hidden, torch.cat([mean, mean * factor, mean * (factor**2 - 0.1)], 1))
        outcome = self.outcome(hidden)
        # A cycle can void a game only under simple ko or by territory.
        never_void = (globals_[:, 6] != 0) & (globals_[:, 9] == 0)
        outcome[:, 2] -= 1e4 * never_void
        outcome = outcome.softmax(1)
        score, deviation, lead, time = self.score(hidden)[:, :4].unbind(1)
        counted = 1 - outcome[:, 2]
        deviation, time = functional.softplus(deviation), functional.softplus(time)
        return Labels(
            (logits + (legal - 1) * 1e4).log_softmax(1),
            self.ownership(value).flatten(1).float().tanh(),
            outcome,
            torch.stack([score * counted, deviation, lead * counted, time], 1) * self.scales,
        )


def through(steps: list[Step], x: Tensor) -> Tensor:
    for step in steps:
        x = step(x)
    return x
