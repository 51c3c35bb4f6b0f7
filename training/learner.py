"""The losses, and the steps that lower them."""

import copy
import math
from concurrent.futures import Executor

import torch
from torch import Tensor
from torch.nn import functional

from model import Model
from shards import Batch
from soap import Soap

# The factors that model version 8 puts on the score, its deviation, the lead and the time.
SCORE_SCALES = (20.0, 20.0, 20.0, 40.0)
SOFT_TEMPERATURE = 3.0
# The lead and the cost are one number a board, so their gradients are noisy. With more weight they
# drown the other losses, and whole blocks fall silent.
WEIGHTS = {
    "policy": 1.0,
    "soft": 2.0,
    "outcome": 1.0,
    "ownership": 8.0,
    "hints": 30.0,
    "lead": 0.02,
    "cost": 0.02,
    "rest": 0.003,
}
MATRIX_RATE = 0.0015
BIAS_RATE = 0.0008
AVERAGE_STEPS = 200


def divergence(logits: Tensor, target: Tensor) -> Tensor:
    return functional.kl_div(logits.log_softmax(1), target, reduction="batchmean")


def hint_loss(found: Tensor, target: Tensor) -> Tensor:
    """Half the squared error of `relu(found)`, with a slope that also lifts a silent channel."""
    return ((found.relu().square() + target.square()) / 2 - found * target).mean()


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
        "hints": hint_loss(output.hints, batch.hints),
        "lead": errors[:, 2].mean(),
        "cost": functional.smooth_l1_loss(costs[0], costs[1], beta=2),
        "rest": (errors.mean(0) * errors.new_tensor([1.0, 1.0, 0.0, 0.2])).sum(),
        "agreement": (policy.argmax(1) == batch.log_policy.argmax(1)).float().mean(),
    }


class Learner:
    """SOAP for the matrices, Adam for the biases, and a running average of the weights."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.average = copy.deepcopy(model)
        self.parameters = list(model.parameters())
        self.matrices = [Soap(p) for p in self.parameters if p.dim() == 3]
        biases = [p for p in self.parameters if p.dim() == 1]
        self.adam = torch.optim.Adam(biases, betas=(0.9, 0.99), foreach=True)
        self.steps = 0

    def gradients(self, batch: Batch) -> tuple[Tensor, ...]:
        found = losses(self.model, batch)
        total = torch.stack([found[name] * weight for name, weight in WEIGHTS.items()]).sum()
        return torch.autograd.grad(total, self.parameters, materialize_grads=True)

    def step(self, parts: list[tuple[Tensor, ...]], rate: float, threads: Executor) -> None:
        """Follows the mean of the gradients of a batch's parts."""
        for index, parameter in enumerate(self.parameters):
            parameter.grad = torch.stack([gradients[index] for gradients in parts]).mean(0)
        torch.nn.utils.clip_grad_norm_(self.parameters, 10.0, error_if_nonfinite=True)
        self.steps += 1
        # The optimisers' state is not saved, so every start warms up.
        rate *= min(1.0, self.steps / 80)
        self.adam.param_groups[0]["lr"] = rate * BIAS_RATE
        self.adam.step()
        list(threads.map(lambda matrix: matrix.step(rate * MATRIX_RATE), self.matrices))
        with torch.no_grad():
            for mean, parameter in zip(self.average.parameters(), self.parameters, strict=True):
                mean.lerp_(parameter, 1 / min(math.sqrt(self.steps) * 4, AVERAGE_STEPS))
