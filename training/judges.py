"""Measures a review against a strong network's word on games of players who are not trained on."""

import argparse
import gzip
import json
import os
import shlex
import statistics
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

REFERENCE = Path(__file__).with_name("reference.json")
# The labeller has the same number.
HELD_OUT_EVERY = 8
RANKS = [f"{kyu}k" for kyu in range(20, 0, -1)] + ["1d", "2d", "3d"]
COLUMNS = "ABCDEFGHJKLMNOPQRST"
BLUNDER = 6
HARMLESS = 2


@dataclass
class Game:
    id: str
    rank: str
    komi: float
    moves: list[str]

    def sgf(self) -> str:
        nodes = "".join(f";{move[0]}[{move[1:]}]" for move in self.moves)
        return f"(;SZ[19]RU[Chinese]KM[{self.komi}]{nodes})"

    def query(self, visits: int) -> dict[str, object]:
        """For every position, in KataGo's analysis protocol."""
        return {
            "id": self.id,
            "boardXSize": 19,
            "boardYSize": 19,
            "rules": "chinese",
            "komi": self.komi,
            "moves": [[move[0], vertex(move[1:])] for move in self.moves],
            "analyzeTurns": list(range(len(self.moves) + 1)),
            "maxVisits": visits,
            "overrideSettings": {"reportAnalysisWinratesAs": "BLACK"},
        }


def vertex(point: str) -> str:
    return f"{COLUMNS[ord(point[0]) - 97]}{19 - (ord(point[1]) - 97)}" if point else "pass"


def held_out_players(amateurs: Path) -> list[list[Game]]:
    """The long, even games of each held-out player, from the weakest to the strongest."""
    by_player: dict[int, list[Game]] = {}
    for entry in map(json.loads, gzip.decompress(amateurs.read_bytes()).splitlines()):
        moves = entry["moves"]
        is_even = all(move[0] == "BW"[number % 2] for number, move in enumerate(moves))
        is_wanted = entry["size"] == 19 and entry["rank"] in RANKS and 120 <= len(moves) <= 300
        if entry["player"] % HELD_OUT_EVERY == 0 and is_even and is_wanted:
            game = Game(entry["id"], entry["rank"], entry["komi"], moves)
            by_player.setdefault(entry["player"], []).append(game)
    return sorted(by_player.values(), key=lambda own: (RANKS.index(own[0].rank), own[0].id))


def read_reference() -> dict[str, list[float]]:
    """Black's lead in each position of each game."""
    return json.loads(REFERENCE.read_text()) if REFERENCE.exists() else {}


def make_reference(games: list[Game], command: list[str]) -> None:
    """Adds the games that are missing, and saves after each."""
    leads = read_reference()
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True) as engine:
        assert engine.stdin and engine.stdout
        for game in (game for game in games if game.id not in leads):
            print(json.dumps(game.query(visits=1)), file=engine.stdin, flush=True)
            answers = [json.loads(engine.stdout.readline()) for _ in range(len(game.moves) + 1)]
            answers.sort(key=lambda answer: answer["turnNumber"])
            leads[game.id] = [round(answer["rootInfo"]["scoreLead"], 1) for answer in answers]
            lines = (
                f'"{id_}":{json.dumps(row, separators=(",", ":"))}' for id_, row in leads.items()
            )
            REFERENCE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


def reference_losses(leads: list[float]) -> list[float]:
    """The fall in the mover's lead across each move. A rise is no loss."""
    falls = (before - after for before, after in pairwise(leads))
    return [max(0.0, fall if number % 2 == 0 else -fall) for number, fall in enumerate(falls)]


def reviewed_moves(game: Game, command: list[str]) -> list[dict[str, Any]]:
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder) / "game.sgf"
        record.write_text(game.sgf())
        arguments = [str(record), "--json", "--output", str(Path(folder) / "reviewed.sgf")]
        output = subprocess.run([*command, *arguments], check=True, capture_output=True).stdout
    return list(json.loads(output)["moves"])


def review(game: Game, command: list[str]) -> list[float]:
    return [move["points_lost"] for move in reviewed_moves(game, command)]


def worst(losses: list[float], count: int) -> set[int]:
    return set(sorted(range(len(losses)), key=losses.__getitem__, reverse=True)[:count])


def compare(references: list[list[float]], reviews: list[list[float]]) -> str:
    games = list(zip(references, reviews, strict=True))
    found = sum(len(worst(reference, 5) & worst(losses, 10)) for reference, losses in games)
    moves = [pair for reference, losses in games for pair in zip(reference, losses, strict=True)]
    difference = statistics.mean(abs(true - said) for true, said in moves)
    alarms = [true < HARMLESS for true, said in moves if said >= BLUNDER]
    return (
        f"worst moves found {found / (5 * len(games)):.1%}, mean difference {difference:.2f}, "
        f"false alarms {sum(alarms) / max(len(alarms), 1):.1%} of {len(alarms)}"
    )


def measure(games: list[Game], command: list[str], jobs: int) -> None:
    leads = read_reference()
    with ThreadPoolExecutor(jobs) as threads:
        reviews = list(threads.map(lambda game: review(game, command), games))
    print(compare([reference_losses(leads[game.id]) for game in games], reviews))
    seconds = os.times().children_user + os.times().children_system
    print(f"{1000 * seconds / sum(map(len, reviews)):.1f} ms of processor time a move")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("amateurs", type=Path, help="the file of people's games")
    task = parser.add_mutually_exclusive_group(required=True)
    task.add_argument("--review", type=shlex.split, help="such as: igo review --visits 4")
    task.add_argument("--make-reference", type=shlex.split, help="an analysis engine's command")
    parser.add_argument("--half", choices=["tuning", "test"], help="every other game")
    parser.add_argument("--jobs", type=int, default=1, help="reviews at once")
    options = parser.parse_args()
    games = [own[0] for own in held_out_players(options.amateurs)]
    if options.half:
        games = games[options.half == "test" :: 2]
    if options.review:
        measure(games, options.review, options.jobs)
    else:
        make_reference(games, options.make_reference)


if __name__ == "__main__":
    main()
