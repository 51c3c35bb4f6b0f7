"""A 3x3 convolution for PyTorch. In 32-bit floats on the CPU it runs through winograd.c."""

import ctypes
import functools
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn import functional

LINE = torch.tensor(
    [[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]], dtype=torch.float32
)
TAPS_TO_SLOTS = torch.kron(LINE / 24, LINE / 24)
CHANNEL_STEP = 16
MOST_CHANNELS = 128


@functools.cache
def library() -> ctypes.CDLL:
    source = Path(__file__).with_name("winograd.c")
    with tempfile.TemporaryDirectory() as folder:
        built = Path(folder) / "winograd.so"
        flags = ["-O2", "-march=native", "-ffp-contract=fast", "-shared", "-fPIC"]
        subprocess.run([os.environ.get("CC", "cc"), *flags, source, "-o", built], check=True)
        return ctypes.CDLL(str(built))


def call(name: str, x: Tensor, outputs: int, *tensors: Tensor | None) -> None:
    shape = (ctypes.c_int * 5)(*x.shape, outputs)
    pointers = (None if t is None else ctypes.c_void_p(t.data_ptr()) for t in (x, *tensors))
    getattr(library(), name)(shape, *pointers)


class Winograd(torch.autograd.Function):
    @staticmethod
    def forward(
        ctx: Any, x: Tensor, slots: Tensor, bias: Tensor, residual: Tensor | None
    ) -> Tensor:
        y = x.new_empty(*x.shape[:3], slots.shape[2])
        call("forward", x, slots.shape[2], slots, bias, residual, y)
        ctx.save_for_backward(x, slots)
        return y

    @staticmethod
    def backward(ctx: Any, *gradients: Tensor) -> tuple[Tensor | None, ...]:
        x, slots = ctx.saved_tensors
        dy = gradients[0].contiguous()
        dx = torch.zeros_like(x) if ctx.needs_input_grad[0] else None
        dslots, dbias = torch.zeros_like(slots), x.new_zeros(len(x), slots.shape[2])
        call("backward", x, slots.shape[2], slots.mT.contiguous(), dy, dx, dslots, dbias)
        return dx, dslots, dbias, dy if ctx.needs_input_grad[3] else None


def convolve(x: Tensor, taps: Tensor, bias: Tensor, residual: Tensor | None = None) -> Tensor:
    """`conv(relu(x)) + bias + residual`, for x of [board, row, column, input] and taps of
    [9, input, output]. The bias is one for all boards, or one for each."""
    if x.is_cpu and x.dtype == torch.float32:
        return by_winograd(x, taps, bias, residual)
    return by_pytorch(x, taps, bias, residual)


def by_pytorch(x: Tensor, taps: Tensor, bias: Tensor, residual: Tensor | None) -> Tensor:
    weight = taps.to(x.dtype).unflatten(0, (3, 3)).permute(3, 2, 0, 1)
    bias = bias.to(x.dtype)
    shared_bias = bias if bias.dim() == 1 else None
    y = torch.conv2d(x.relu().permute(0, 3, 1, 2), weight, shared_bias, padding=1)
    y = y.permute(0, 2, 3, 1)
    if shared_bias is None:
        y = y + bias[:, None, None]
    return y if residual is None else y + residual


def by_winograd(x: Tensor, taps: Tensor, bias: Tensor, residual: Tensor | None) -> Tensor:
    _, inputs, outputs = taps.shape
    if outputs % CHANNEL_STEP or max(inputs, outputs) > MOST_CHANNELS or x.shape[3] != inputs:
        raise ValueError(f"winograd.c cannot take {x.shape[3]} channels to {inputs} x {outputs}")
    if missing := -inputs % CHANNEL_STEP:
        x, taps = functional.pad(x, (0, missing)), functional.pad(taps, (0, 0, 0, missing))
        inputs += missing
    slots = (TAPS_TO_SLOTS @ taps.flatten(1)).view(36, inputs, outputs)
    bias = bias.expand(len(x), outputs).contiguous()
    residual = None if residual is None else residual.contiguous()
    result: Tensor = Winograd.apply(x.contiguous(), slots, bias, residual)
    return result
