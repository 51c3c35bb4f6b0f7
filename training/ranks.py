"""Fits the estimate of a rank to amateurs' games, and measures it on players who are held out.

Each move's features go through one hidden layer to a score. A side's rank is the mean score,
drawn a little towards the usual rank. `go-engine/src/rank.rs` does the same sum.
"""

import argparse
import json
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

# These four are as in rank.rs and the labeller.
USUAL_RANK = -10.0
WEIGHT_OF_USUAL = 15.0
FEWEST_MOVES = 25
HELD_OUT_EVERY = 8
# Ranks on the server go down to 40 kyu, where they mean only that a player is new.
WEAKEST = -30
# So many small networks are fitted from different starts, and averaged.
MEMBERS = 4
UNITS = 24
EPOCHS = 25
BATCH = 48
# The ranks that an output of 1 stands for.
SCALE = 20.0
# A fit to one game draws every rank towards the middle. This undoes some of that, which costs one
# game little and helps the mean of several.
STRETCH = 1.08


@dataclass
class Side:
    player: int
    rank: int
    size: int
    moves: Tensor


def steps(rank: str) -> int:
    """0 is 1 dan, and -1 is 1 kyu."""
    number = int(rank[:-1])
    return max(-number, WEAKEST) if rank.endswith("k") else number - 1


def read(path: Path) -> list[Side]:
    sides = []
    for line in path.read_text().splitlines():
        side = json.loads(line)
        if len(side["moves"]) >= FEWEST_MOVES * side["size"] / 19:
            moves = torch.tensor(side["moves"])
            sides.append(Side(side["player"], steps(side["rank"]), side["size"], moves))
    return sides


def fit_member(sides: list[Side], seed: int) -> Tensor:
    """A row for each unit: its weight in the score, its bias, and its weight for each feature."""
    torch.manual_seed(seed)
    every = torch.cat([side.moves for side in sides])
    mean, deviation = every.mean(0), every.std(0)
    inputs = [(side.moves - mean) / deviation for side in sides]
    games = Counter(side.player for side in sides)
    weights = torch.tensor([games[side.player] ** -0.5 for side in sides])
    ranks = torch.tensor([float(side.rank) for side in sides])
    hidden, output = nn.Linear(len(mean), UNITS), nn.Linear(UNITS, 1, bias=False)
    optimiser = torch.optim.AdamW([*hidden.parameters(), output.weight], weight_decay=0.2)
    batches = [batch for _ in range(EPOCHS) for batch in torch.randperm(len(sides)).split(BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 2e-2, total_steps=len(batches))
    for batch in batches:
        own = [inputs[index] for index in batch.tolist()]
        scores = SCALE * output(hidden(torch.cat(own)).relu())
        parts = scores.split([len(moves) for moves in own])
        guesses = torch.stack([part.sum() / (len(part) + WEIGHT_OF_USUAL) for part in parts])
        errors = nn.functional.smooth_l1_loss(
            USUAL_RANK + guesses, ranks[batch], reduction="none", beta=2.0
        )
        optimiser.zero_grad()
        torch.autograd.backward((weights[batch] * errors).mean())
        optimiser.step()
        schedule.step()
    plain = hidden.weight / deviation
    columns = [SCALE * output.weight.T, (hidden.bias - plain @ mean)[:, None], plain]
    return torch.cat(columns, 1).detach()


def fit(sides: list[Side]) -> Tensor:
    units = torch.cat([fit_member(sides, seed) for seed in range(MEMBERS)])
    units[:, 0] *= STRETCH / MEMBERS
    return units


def estimate(units: Tensor, moves: Tensor) -> int:
    scores = (moves @ units[:, 2:].T + units[:, 1]).relu() @ units[:, 0]
    return max(round(USUAL_RANK + float(scores.sum()) / (len(moves) + WEIGHT_OF_USUAL)), WEAKEST)


def report(title: str, guessed: list[tuple[Side, int]]) -> None:
    """The mean error from one game, and that of the mean of five games of one player."""
    by_player = defaultdict(list)
    for side, guess in guessed:
        by_player[side.player].append(guess - side.rank)
    singles: list[float] = [abs(error) for errors in by_player.values() for error in errors]
    fives = [
        abs(sum(errors[start : start + 5])) / 5
        for errors in by_player.values()
        for start in range(0, len(errors) - 4, 5)
    ]
    line = f"{title}: {len(by_player)} players"
    for name, errors in [("one game", singles), ("five games", fives)]:
        if errors:
            within = sorted(errors)[len(errors) * 3 // 4]
            line += f"; {name} {sum(errors) / len(errors):.2f} (3 in 4 within {within:.1f})"
            line += f" over {len(errors)}"
    print(line)


def report_by_size(title: str, guessed: list[tuple[Side, int]]) -> None:
    report(title, guessed)
    for size in (19, 9):
        report(f"  {size}x{size}", [pair for pair in guessed if pair[0].size == size])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sides", type=Path, help="what `labeller ranks` wrote")
    parser.add_argument("--output", type=Path, help="assets/rank.txt")
    parser.add_argument("--folds", type=int, default=0, help="cross-validate the other players")
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    sides = read(arguments.sides)
    fitted = [side for side in sides if side.player % HELD_OUT_EVERY != 0]

    guessed = []
    for fold in range(arguments.folds):
        is_out = [side.player // HELD_OUT_EVERY % arguments.folds == fold for side in fitted]
        pairs = list(zip(fitted, is_out, strict=True))
        units = fit([side for side, out in pairs if not out])
        guessed += [(side, estimate(units, side.moves)) for side, out in pairs if out]
    if guessed:
        report_by_size("Cross-validated", guessed)

    if arguments.output:
        units = fit(fitted)
        rows = [" ".join(f"{value:.5g}" for value in row) for row in units.tolist()]
        arguments.output.write_text("\n".join(rows) + "\n")
        held_out = [side for side in sides if side.player % HELD_OUT_EVERY == 0]
        report_by_size("Held out", [(side, estimate(units, side.moves)) for side in held_out])


if __name__ == "__main__":
    main()
