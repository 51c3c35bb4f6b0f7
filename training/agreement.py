"""Compares two sets of `igo review --json` outputs: how many of the reference's five worst moves in
each game are among the other's ten worst, and how far apart their figures are."""

import argparse
import json
import statistics
from pathlib import Path


def losses(path: Path) -> dict[int, float]:
    return {move["number"]: move["points_lost"] for move in json.loads(path.read_text())["moves"]}


def worst(game: dict[int, float], count: int) -> set[int]:
    return set(sorted(game, key=game.__getitem__, reverse=True)[:count])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reference", type=Path, help="a folder with one .json for each game")
    parser.add_argument("other", type=Path, help="a folder with the same names")
    options = parser.parse_args()
    found, differences = [], []
    for path in sorted(options.reference.glob("*.json")):
        reference, other = losses(path), losses(options.other / path.name)
        found.append(len(worst(reference, 5) & worst(other, 10)))
        differences += [abs(reference[number] - other[number]) for number in reference]
        means = (f"{statistics.mean(game.values()):.1f}" for game in (reference, other))
        print(f"{path.stem}: {found[-1]} of 5; mean losses", " and ".join(means))
    print(f"{sum(found)} of {5 * len(found)}")
    print(f"a move's loss differs by {statistics.mean(differences):.1f} points on average")


if __name__ == "__main__":
    main()
