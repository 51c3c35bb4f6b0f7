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

# The factor that model version 8 puts on the score, its deviation and the lead. The time has twice.
SCORE_SCALE = 20.0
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
    deviation, time = functional.softplus(deviation), 2 * functional.softplus(time)
    scores = torch.stack([score, deviation, lead, time], 1) * SCORE_SCALE
    errors = functional.smooth_l1_loss(scores, batch.score, reduction="none", beta=2).mean(0)
    # A review needs what a move cost, which is small beside the error that two leads share.
    costs = [leads.view(-1, 2).sum(1) for leads in (scores[:, 2], batch.score[:, 2])]
    owned = (batch.ownership + 1) / 2
    entropy = (torch.special.entr(owned) + torch.special.entr(1 - owned)).mean()
    found = {
        "policy": divergence(policy, (batch.log_policy + ban).clamp(-50).softmax(1)),
        "soft": divergence(soft, (batch.log_policy / SOFT_TEMPERATURE + ban).clamp(-50).softmax(1)),
        "outcome": divergence(output.outcome, batch.outcome),
        "ownership": functional.binary_cross_entropy_with_logits(2 * output.ownership, owned)
        - entropy,
        "lead": errors[2],
        "cost": functional.smooth_l1_loss(costs[0], costs[1], beta=2),
        "rest": errors[0] + errors[1] + 0.2 * errors[3],
        "agreement": (policy.argmax(1) == batch.log_policy.argmax(1)).float().mean(),
    }
    if batch.hints.numel():
        found["hints"] = hint_loss(output.hints, batch.hints)
    return found


class Learner:
    """SOAP for the matrices, Adam for the biases, and a running average of the weights."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.average = copy.deepcopy(model)
        self.parameters: list[Tensor] = list(model.parameters())
        self.means: list[Tensor] = list(self.average.parameters())
        self.matrices = [Soap(p) for p in self.parameters if p.dim() == 3]
        biases = [p for p in self.parameters if p.dim() == 1]
        self.adam = torch.optim.Adam(biases, betas=(0.9, 0.99), foreach=True)
        self.steps = 0

    def gradients(self, batch: Batch) -> tuple[Tensor, ...]:
        found = losses(self.model, batch)
        total = torch.stack(
            [found[name] * WEIGHTS[name] for name in WEIGHTS if name in found]
        ).sum()
        return torch.autograd.grad(total, self.parameters, materialize_grads=True)

    def step(self, parts: list[tuple[Tensor, ...]], rate: float, threads: Executor) -> None:
        """Follows the mean of the gradients of a batch's parts."""
        for index, parameter in enumerate(self.parameters):
            shares = [gradients[index] for gradients in parts]
            parameter.grad = (
                shares[0].contiguous() if len(parts) == 1 else torch.stack(shares).mean(0)
            )
        torch.nn.utils.clip_grad_norm_(self.parameters, 10.0)
        self.steps += 1
        # The optimisers' state is not saved, so every start warms up.
        rate *= min(1.0, self.steps / 80)
        self.adam.param_groups[0]["lr"] = rate * BIAS_RATE
        self.adam.step()
        list(threads.map(lambda matrix: matrix.step(rate * MATRIX_RATE), self.matrices))
        with torch.no_grad():
            share = 1 / min(math.sqrt(self.steps) * 4, AVERAGE_STEPS)
            torch._foreach_lerp_(self.means, self.parameters, share)
