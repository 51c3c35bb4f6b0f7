"""The network. It needs no batch normalisation, and its tensors have channels innermost."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn

from convolution import convolve

PLANES = 22
PADDED_PLANES = 24
GLOBALS = 19
POOLED = 16
POOLING_BLOCKS = (2, 4, 8)
HEAD = 24
# The value head has as many channels as the teachers', and learns to see what theirs see.
HINTS = 32
HIDDEN = 64
# A mean over the board is small, and the lead is a large multiple of it.
VALUE_GAIN = 4.0


class Shape(NamedTuple):
    blocks: int
    width: int


class Output(NamedTuple):
    policy: Tensor  # [board, move, 2]: the policy, and a softer one that only training uses
    ownership: Tensor
    outcome: Tensor
    score: Tensor
    hints: Tensor  # [board, point, channel]: the value head, before its activation


class Layer(nn.Module):
    """Weights of [tap, input, output], as KataGo's files have them, and a bias."""

    def __init__(self, taps: int, inputs: int, outputs: int, gain: float = 1.0) -> None:
        super().__init__()
        deviation = gain * math.sqrt(2 / (taps * inputs))
        self.weight = nn.Parameter(torch.randn(taps, inputs, outputs) * deviation)
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, x: Tensor) -> Tensor:
        return nn.functional.linear(x, self.weight[0].T.to(x.dtype), self.bias.to(x.dtype))


def size_factor(x: Tensor) -> float:
    return (math.sqrt(x.shape[1] * x.shape[2]) - 14) / 10


def pool(x: Tensor) -> Tensor:
    points = x.flatten(1, 2)
    mean = points.float().mean(1)
    return torch.cat([mean, mean * size_factor(x), points.max(1).values.float()], 1)


class Block(nn.Module):
    def __init__(self, width: int, pooled: int) -> None:
        super().__init__()
        self.regular = width - pooled
        self.first = Layer(9, width, width, 0.7)
        self.to_bias = Layer(1, 3 * pooled, self.regular, 0.2) if pooled else None
        self.last = Layer(9, self.regular, width, 0.1)

    def forward(self, trunk: Tensor) -> Tensor:
        x = convolve(trunk, self.first.weight, self.first.bias)
        if self.to_bias is not None:
            x, pooled = torch.split(x, [self.regular, POOLED], 3)
            x = x + self.to_bias(pool(pooled.relu())).to(x.dtype)[:, None, None]
        return convolve(x, self.last.weight, self.last.bias, trunk)


class Model(nn.Module):
    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        width = shape.width
        self.planes = Layer(9, PADDED_PLANES, width, 1.5)
        self.globals = Layer(1, GLOBALS, width, 0.5)
        self.blocks = nn.ModuleList(
            Block(width, POOLED * (n in POOLING_BLOCKS)) for n in range(shape.blocks)
        )
        self.policy = Layer(1, width, HEAD)
        self.policy_pooled = Layer(1, width, POOLED)
        self.policy_bias = Layer(1, 3 * POOLED, HEAD, 0.2)
        self.moves = Layer(1, HEAD, 2, 0.3)
        self.passing = Layer(1, 3 * POOLED, 2, 0.1)
        self.value = Layer(1, width, HINTS)
        self.hidden = Layer(1, 3 * HINTS, HIDDEN, 0.3)
        self.outcome = Layer(1, HIDDEN, 3, 0.1)
        self.score = Layer(1, HIDDEN, 4, 0.1)
        self.ownership = Layer(1, HINTS, 1, 0.2)

    def forward(self, planes: Tensor, globals_: Tensor) -> Output:
        """The trunk works in the planes' type of float, and the heads in 32 bits."""
        trunk = convolve(planes, self.planes.weight, self.globals(globals_))
        for block in self.blocks:
            trunk = block(trunk)
        tip = trunk.relu()

        # KataGo's format has no bias for the moves, the pass or the ownership.
        pooled = pool(self.policy_pooled(tip).relu())
        policy = (self.policy(tip).float() + self.policy_bias(pooled)[:, None, None]).relu()
        moves = policy.flatten(1, 2) @ self.moves.weight[0]
        passing = pooled @ self.passing.weight[0]

        hints = self.value(tip).float().flatten(1, 2)
        value = hints.relu()
        mean, factor = value.mean(1) * VALUE_GAIN, size_factor(tip)
        hidden = self.hidden(torch.cat([mean, mean * factor, mean * (factor**2 - 0.1)], 1)).relu()
        return Output(
            torch.cat([moves, passing[:, None]], 1),
            value @ self.ownership.weight[0, :, 0],
            self.outcome(hidden),
            self.score(hidden),
            hints,
        )


@torch.no_grad()
def grown(model: Model, shape: Shape) -> Model:
    """A wider or deeper model that gives the same outputs, since nothing reads what is new yet."""
    larger = Model(shape)
    old_layers = dict(model.named_modules())
    for name, layer in larger.named_modules():
        old = old_layers.get(name)
        if not isinstance(layer, Layer):
            continue
        if not isinstance(old, Layer):
            if name.endswith(".last"):
                layer.weight.zero_()
            continue
        _, inputs, outputs = old.weight.shape
        columns = torch.arange(outputs)
        block = old_layers[name.rpartition(".")[0]]
        if isinstance(block, Block) and old is block.first:
            # The pooled channels stay last.
            columns[block.regular :] += shape.width - model.shape.width
        layer.weight[:, :, columns] = 0
        layer.weight[:, :inputs, columns] = old.weight
        layer.bias[columns] = old.bias
    return larger
