"""Measures what each level plays like: by `igo rank` on its 19x19 games against itself, and by its
score against GNU Go on 9x9."""

import argparse
import json
import shlex
import statistics
import subprocess
import tempfile
from pathlib import Path

from match import Engine, opening, play, sgf

KOMI = 7.5


def steps(rank: str) -> int:
    """0 is 1 dan, and -1 is 1 kyu."""
    number = int(rank[:-1])
    return number - 1 if rank.endswith("d") else -number


def estimates(igo: str, player: str, referee: Engine, games: int) -> list[int]:
    """One for each side of each game."""
    players = [Engine(player), Engine(player)]
    found = []
    for game in range(games):
        moves = opening(19, game)
        result = play(players, referee, 19, KOMI, moves)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "game.sgf"
            path.write_text(sgf(19, KOMI, result, moves))
            ranks = subprocess.check_output([igo, "rank", path, "--json", "--threads", "1"])
        found += [steps(rank) for rank in json.loads(ranks).values() if rank]
    for engine in players:
        engine.process.communicate("quit\n")
    return found


def wins(player: str, opponent: str, referee: Engine, games: int) -> int:
    players = [Engine(player), Engine(opponent)]
    won = 0
    for game in range(games):
        order = players if game % 2 == 0 else players[::-1]
        result = play(order, referee, 9, KOMI, opening(9, game // 2))
        won += result.startswith("BW"[game % 2])
    for engine in players:
        engine.process.communicate("quit\n")
    return won


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("igo", help="the program")
    parser.add_argument("gnugo", help="GNU Go's command, with its arguments")
    parser.add_argument("--levels", type=int, nargs="+", default=list(range(1, 11)))
    parser.add_argument("--rated-games", type=int, default=5)
    parser.add_argument("--match-games", type=int, default=20)
    options = parser.parse_args()
    gtp = f"{shlex.quote(options.igo)} gtp --threads 1 --seconds 1 --rules chinese"
    referee = Engine(gtp)
    for level in options.levels:
        player = f"{gtp} --level {level}"
        ranks = estimates(options.igo, player, referee, options.rated_games)
        won = wins(player, options.gnugo, referee, options.match_games)
        rated = f"{statistics.mean(ranks):.1f} ranks from 1 dan, over {len(ranks)} sides"
        print(f"level {level}: {rated}; won {won} of {options.match_games}", flush=True)
    referee.process.communicate("quit\n")


if __name__ == "__main__":
    main()
