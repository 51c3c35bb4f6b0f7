import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
import torch

import shards
from convolution import convolve
from export import export
from learner import losses
from model import Model

TARGET = Path(os.environ.get("CARGO_TARGET_DIR", Path(__file__).parent.parent / "target"))
LABELLER = TARGET / "debug" / "labeller"


class Training(unittest.TestCase):
    def test_the_convolution_and_its_gradients_are_pytorchs(self):
        torch.manual_seed(1)
        for boards, height, width, inputs, outputs in [(7, 9, 7, 48, 48), (3, 19, 19, 32, 64)]:
            shapes = [
                (boards, height, width, inputs),
                (9, inputs, outputs),
                (outputs,),
                (boards, height, width, outputs),
            ]
            x, taps, bias, residual = tensors = [torch.randn(s, requires_grad=True) for s in shapes]
            weight = taps.view(3, 3, inputs, outputs).permute(3, 2, 0, 1)
            plain = torch.nn.functional.conv2d(
                x.relu().permute(0, 3, 1, 2), weight, bias, padding=1
            )
            results = [convolve(x, taps, bias, residual), plain.permute(0, 2, 3, 1) + residual]
            upstream = torch.randn_like(residual)
            ours, theirs = ([y, *torch.autograd.grad(y, tensors, upstream)] for y in results)
            torch.testing.assert_close(ours, theirs, atol=2e-3, rtol=1e-4)

    def test_an_exported_model_says_in_go_nn_what_it_says_here(self):
        torch.manual_seed(2)
        model = Model()
        for parameter in model.parameters():
            if parameter.dim() == 1:
                parameter.data.normal_(0, 0.1)
        board = shards.Board(7, 5)
        with tempfile.TemporaryDirectory() as folder:
            network, shard = Path(folder) / "network.bin.gz", Path(folder) / "shard.bin"
            export(model, "test", network)
            shards.write(shard, board, 200, LABELLER, network)
            source = shards.Shards(board, [shard])
            # The labeller turns boards at random, and a random model is not symmetric.
            errors = []
            for symmetry in source.symmetries.copy():
                source.symmetries = symmetry[None]
                batch = source.draw(100, np.random.default_rng(0))
                found = model(batch.planes, batch.globals)
                policy = (found.policy[..., 0] + (batch.legal - 1) * 99).softmax(1)
                differences = [
                    policy - batch.log_policy.exp() * batch.legal,
                    found.ownership.tanh() - batch.ownership,
                ]
                errors.append(torch.cat(differences, 1).abs().amax(1))
            self.assertLess(torch.stack(errors).amin(0).max().item(), 0.02)
            self.assertTrue(all(loss.isfinite() for loss in losses(model, batch).values()))

    def test_the_labeller_names_a_bad_teacher(self):
        result = subprocess.run(
            [LABELLER, __file__, "9", "9", "1", "1"], capture_output=True, text=True
        )
        self.assertIn("not a network", result.stderr)
