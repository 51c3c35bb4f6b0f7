"""Writes the model as a KataGo network of model version 8."""

import gzip
import io
from pathlib import Path

import torch
from torch import Tensor

from model import GLOBALS, PLANES, POOLED, VALUE_GAIN, Block, Layer, Model

EPSILON = 0.25


class Writer:
    def __init__(self) -> None:
        self.output = io.BytesIO()

    def words(self, *words: object) -> None:
        self.output.write("".join(f"{word}\n" for word in words).encode())

    def floats(self, values: Tensor) -> None:
        # Half precision loses nothing that matters, and the zero bits compress.
        rounded = values.detach().cpu().half().float().numpy().astype("<f4")
        self.output.write(b"@BIN@" + rounded.tobytes() + b"\n")

    def convolution(self, name: str, weight: Tensor) -> None:
        side = 3 if len(weight) == 9 else 1
        self.words(name, side, side, *weight.shape[1:], 1, 1)
        self.floats(weight)

    def matrix(self, name: str, weight: Tensor) -> None:
        self.words(name, *weight.shape[1:])
        self.floats(weight)

    def dense(self, name: str, layer: Layer, gain: float = 1.0) -> None:
        self.matrix(name, layer.weight * gain)
        self.words(f"{name}/bias", len(layer.bias))
        self.floats(layer.bias)

    def biased_relu(self, name: str, bias: Tensor) -> None:
        """A normalisation that only adds the bias, and its activation."""
        self.words(f"{name}/norm", len(bias), EPSILON, 0, 1)
        for values in (torch.zeros_like(bias), torch.full_like(bias, 1 - EPSILON), bias):
            self.floats(values)
        self.words(f"{name}/relu")

    def pooling(self, name: str, weight: Tensor, bias: Tensor, to_bias: Layer) -> None:
        self.convolution(f"{name}/pooled", weight)
        self.biased_relu(f"{name}/pooled", bias)
        self.matrix(f"{name}/to_bias", to_bias.weight)

    def block(self, name: str, block: Block, trunk_bias: Tensor) -> None:
        self.words("ordinary_block" if block.to_bias is None else "gpool_block", name)
        self.biased_relu(f"{name}/entry", trunk_bias)
        weight, bias, split = block.first.weight, block.first.bias, block.regular
        self.convolution(f"{name}/first", weight[..., :split])
        middle = bias[:split]
        if block.to_bias is not None:
            self.pooling(name, weight[..., split:], bias[split:], block.to_bias)
            middle = middle + block.to_bias.bias
        self.biased_relu(f"{name}/middle", middle)
        self.convolution(f"{name}/last", block.last.weight)


def export(model: Model, name: str, path: Path) -> None:
    file = Writer()
    file.words(name, 8, PLANES, GLOBALS)
    blocks, width = model.shape
    file.words("trunk", blocks, width, width, width - POOLED, POOLED, POOLED)
    file.convolution("planes", model.planes.weight[:, :PLANES])
    file.matrix("globals", model.globals.weight)
    # The file's trunk has no biases, so each normalisation adds all of those so far.
    trunk_bias: Tensor = model.globals.bias
    for index, block in enumerate(model.blocks):
        assert isinstance(block, Block)
        file.block(f"block{index + 1}", block, trunk_bias)
        trunk_bias = trunk_bias + block.last.bias
    file.biased_relu("tip", trunk_bias)

    file.words("policy")
    file.convolution("policy/first", model.policy.weight)
    file.pooling("policy", model.policy_pooled.weight, model.policy_pooled.bias, model.policy_bias)
    file.biased_relu("policy/middle", model.policy.bias + model.policy_bias.bias)
    file.convolution("policy/moves", model.moves.weight[..., :1])
    file.matrix("policy/pass", model.passing.weight[..., :1])

    file.words("value")
    file.convolution("value/first", model.value.weight)
    file.biased_relu("value/first", model.value.bias)
    file.dense("value/hidden", model.hidden, VALUE_GAIN)
    file.words("value/hidden/relu")
    file.dense("value/outcome", model.outcome)
    file.dense("value/score", model.score)
    file.convolution("value/ownership", model.ownership.weight)
    path.write_bytes(gzip.compress(file.output.getvalue(), mtime=0))
