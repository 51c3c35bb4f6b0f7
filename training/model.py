"""The network. It needs no batch normalisation, and its tensors have channels innermost."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from convolution import convolve

PLANES = 22
PADDED_PLANES = 24
GLOBALS = 19
WIDTH = 48
POOLED = 16
POOLING_BLOCKS = (2, 4)
BLOCKS = 6
HEAD = 24
HIDDEN = 64
# A mean over the board is small, and the lead is a large multiple of it.
VALUE_GAIN = 4.0


class Output(NamedTuple):
    policy: Tensor  # [board, move, 2]: the policy, and a softer one that only training uses
    ownership: Tensor
    outcome: Tensor
    score: Tensor


class Layer(nn.Module):
    """Weights of [tap, input, output], as KataGo's files have them, and a bias."""

    def __init__(self, taps: int, inputs: int, outputs: int, gain: float = 1.0) -> None:
        super().__init__()
        deviation = gain * math.sqrt(2 / (taps * inputs))
        self.weight = nn.Parameter(torch.randn(taps, inputs, outputs) * deviation)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, x: Tensor) -> Tensor:
        return nn.functional.linear(x, self.weight[0].T, self.bias)


def size_factor(x: Tensor) -> float:
    return (math.sqrt(x.shape[1] * x.shape[2]) - 14) / 10


def pool(x: Tensor) -> Tensor:
    points = x.flatten(1, 2)
    mean = points.mean(1)
    return torch.cat([mean, mean * size_factor(x), points.max(1).values], 1)


class Block(nn.Module):
    def __init__(self, pooled: int) -> None:
        super().__init__()
        self.regular = WIDTH - pooled
        self.first = Layer(9, WIDTH, WIDTH, 0.7)
        self.to_bias = Layer(1, 3 * pooled, self.regular, 0.2) if pooled else None
        self.last = Layer(9, self.regular, WIDTH, 0.1)

    def forward(self, trunk: Tensor) -> Tensor:
        x = convolve(trunk, self.first.weight, self.first.bias)
        if self.to_bias is not None:
            x, pooled = torch.split(x, [self.regular, WIDTH - self.regular], 3)
            x = x + self.to_bias(pool(pooled.relu()))[:, None, None]
        return convolve(x, self.last.weight, self.last.bias, trunk)


class Model(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.planes = Layer(9, PADDED_PLANES, WIDTH, 1.5)
        self.globals = Layer(1, GLOBALS, WIDTH, 0.5)
        self.blocks = nn.ModuleList(Block(POOLED * (n in POOLING_BLOCKS)) for n in range(BLOCKS))
        self.policy = Layer(1, WIDTH, HEAD)
        self.policy_pooled = Layer(1, WIDTH, POOLED)
        self.policy_bias = Layer(1, 3 * POOLED, HEAD, 0.2)
        self.moves = Layer(1, HEAD, 2, 0.3)
        self.passing = Layer(1, 3 * POOLED, 2, 0.1)
        self.value = Layer(1, WIDTH, HEAD)
        self.hidden = Layer(1, 3 * HEAD, HIDDEN, 0.3)
        self.outcome = Layer(1, HIDDEN, 3, 0.1)
        self.score = Layer(1, HIDDEN, 4, 0.1)
        self.ownership = Layer(1, HEAD, 1, 0.2)

    def forward(self, planes: Tensor, globals_: Tensor) -> Output:
        trunk = convolve(planes, self.planes.weight, self.globals(globals_))
        for block in self.blocks:
            trunk = block(trunk)
        tip = trunk.relu()

        # KataGo's format has no bias for the moves, the pass or the ownership.
        pooled = pool(self.policy_pooled(tip).relu())
        policy = (self.policy(tip) + self.policy_bias(pooled)[:, None, None]).relu()
        moves = policy.flatten(1, 2) @ self.moves.weight[0]
        passing = pooled @ self.passing.weight[0]

        value = self.value(tip).relu().flatten(1, 2)
        mean, factor = value.mean(1) * VALUE_GAIN, size_factor(tip)
        hidden = self.hidden(torch.cat([mean, mean * factor, mean * (factor**2 - 0.1)], 1)).relu()
        return Output(
            torch.cat([moves, passing[:, None]], 1),
            value @ self.ownership.weight[0, :, 0],
            self.outcome(hidden),
            self.score(hidden),
        )
