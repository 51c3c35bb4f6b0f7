"""The losses, and the steps that lower them."""

import copy
import math
from concurrent.futures import Executor

import torch
from torch import Tensor
from torch.nn import functional

from model import Model
from shards import Batch

# The factors that model version 8 puts on the score, its deviation, the lead and the time.
SCORE_SCALES = (20.0, 20.0, 20.0, 40.0)
SOFT_TEMPERATURE = 3.0
WEIGHTS = {
    "policy": 1.0,
    "soft": 2.0,
    "outcome": 2.0,
    "ownership": 8.0,
    "lead": 0.04,
    "cost": 0.08,
    "rest": 0.005,
}
MATRIX_RATE = 0.008
VECTOR_RATE = 0.003
WEIGHT_DECAY = 0.04
MOMENTUM = 0.93
AVERAGE_STEPS = 200


def divergence(logits: Tensor, target: Tensor) -> Tensor:
    return functional.kl_div(logits.log_softmax(1), target, reduction="batchmean")


def losses(model: Model, batch: Batch) -> dict[str, Tensor]:
    """How far the model is from the teacher, and on how many best moves they agree."""
    output = model(batch.planes, batch.globals)
    ban = (batch.legal - 1) * 50
    policy, soft = (logits + ban for logits in output.policy.unbind(2))
    score, deviation, lead, time = output.score.unbind(1)
    scores = torch.stack(
        [score, functional.softplus(deviation), lead, functional.softplus(time)], 1
    )
    scores = scores * scores.new_tensor(SCORE_SCALES)
    errors = functional.smooth_l1_loss(scores, batch.score, reduction="none", beta=2)
    # A review needs what a move cost, which is small beside the error that two leads share.
    costs = [leads.view(-1, 2).sum(1) for leads in (scores[:, 2], batch.score[:, 2])]
    owned = (batch.ownership + 1) / 2
    entropy = (torch.special.entr(owned) + torch.special.entr(1 - owned)).mean()
    return {
        "policy": divergence(policy, (batch.log_policy + ban).clamp(-50).softmax(1)),
        "soft": divergence(soft, (batch.log_policy / SOFT_TEMPERATURE + ban).clamp(-50).softmax(1)),
        "outcome": divergence(output.outcome, batch.outcome),
        "ownership": functional.binary_cross_entropy_with_logits(2 * output.ownership, owned)
        - entropy,
        "lead": errors[:, 2].mean(),
        "cost": functional.smooth_l1_loss(costs[0], costs[1], beta=2),
        "rest": (errors.mean(0) * errors.new_tensor([1.0, 1.0, 0.0, 0.2])).sum(),
        "agreement": (policy.argmax(1) == batch.log_policy.argmax(1)).float().mean(),
    }


def orthogonalised(matrix: Tensor) -> Tensor:
    """The matrix with its singular values brought near 1, by Newton-Schulz steps, as in Muon."""
    x: Tensor = matrix / (matrix.norm() + 1e-12)
    for _ in range(5):
        gram = x.T @ x
        x = 3.4445 * x + x @ (2.0315 * gram @ gram - 4.775 * gram)
    return x


class Learner:
    """Muon for the matrices, Adam for the rest, and a running average of the weights."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.average = copy.deepcopy(model)
        self.parameters = list(model.parameters())
        matrices = [p for p in self.parameters if p.dim() == 3 and p.shape[2] >= 16]
        self.momenta: dict[Tensor, Tensor] = {m: torch.zeros_like(m) for m in matrices}
        self.adam = torch.optim.Adam(
            [p for p in self.parameters if p not in self.momenta], betas=(0.9, 0.99), foreach=True
        )
        self.steps = 0

    def gradients(self, batch: Batch) -> tuple[Tensor, ...]:
        found = losses(self.model, batch)
        total = torch.stack([found[name] * weight for name, weight in WEIGHTS.items()]).sum()
        return torch.autograd.grad(total, self.parameters, materialize_grads=True)

    def step(self, parts: list[Batch], rate: float, threads: Executor) -> None:
        each = list(threads.map(self.gradients, parts))
        for index, parameter in enumerate(self.parameters):
            parameter.grad = torch.stack([gradients[index] for gradients in each]).mean(0)
        torch.nn.utils.clip_grad_norm_(self.parameters, 5.0, error_if_nonfinite=True)
        self.steps += 1
        # The optimisers' state is not saved, so every start warms up.
        rate *= min(1.0, self.steps / 50)
        self.adam.param_groups[0]["lr"] = rate * VECTOR_RATE
        self.adam.step()
        list(threads.map(lambda matrix: self.update(matrix, rate * MATRIX_RATE), self.momenta))
        with torch.no_grad():
            for mean, parameter in zip(self.average.parameters(), self.parameters, strict=True):
                mean.lerp_(parameter, 1 / min(math.sqrt(self.steps) * 4, AVERAGE_STEPS))

    def update(self, matrix: Tensor, rate: float) -> None:
        assert matrix.grad is not None
        momentum = self.momenta[matrix].lerp_(matrix.grad, 1 - MOMENTUM)
        direction = orthogonalised(matrix.grad.lerp(momentum, MOMENTUM).flatten(0, 1))
        matrix.data.mul_(1 - rate * WEIGHT_DECAY).sub_(direction.view_as(matrix), alpha=rate)
