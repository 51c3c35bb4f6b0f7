"""Measures how many blunders a review explains, and has a strong network check what it claims."""

import argparse
import json
import random
import shlex
import statistics
import subprocess
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from judges import BLUNDER, COLUMNS, Game, held_out_players, reviewed_moves

ALIVE, DEAD = 1, -1
# What each reason says of its stones: whether they are the mover's, their fate after the move
# played, and their fate after the better move. `None` where it says nothing.
CLAIMS: dict[str, tuple[bool, int, int | None]] = {
    "group-dies": (True, DEAD, ALIVE),
    "race-lost": (True, DEAD, ALIVE),
    "left-in-atari": (True, DEAD, ALIVE),
    "ladder-allowed": (True, DEAD, ALIVE),
    "cut-off": (True, DEAD, ALIVE),
    "self-atari": (True, DEAD, None),
    "move-fails": (True, DEAD, None),
    "ladder-run": (True, DEAD, None),
    "beyond-saving": (True, DEAD, DEAD),
    "kill-missed": (False, ALIVE, DEAD),
    "capture-missed": (False, ALIVE, DEAD),
    "ladder-broken": (False, ALIVE, None),
    "already-dead": (False, DEAD, DEAD),
}
# The reasons that say only that stones come into danger, and whether those are the mover's.
DANGERS = {
    "group-in-danger": True,
    "cut-allowed": True,
    "attack-missed": False,
    "cut-missed": False,
}
# Such stones must lose this much of their hold, and keep no more than the second figure.
SHAKEN, SAFE = 0.2, 0.75


@dataclass
class Mistake:
    game: Game
    number: int
    played: str
    best: str
    reason: str | None
    stones: list[str]


def mistakes(game: Game, command: list[str]) -> list[Mistake]:
    """The moves that the review says lose `BLUNDER` points or more."""
    return [
        Mistake(game, move["number"], move["move"], move["best"], move["reason"], move["stones"])
        for move in reviewed_moves(game, command)
        if move["points_lost"] >= BLUNDER
    ]


def query(mistake: Mistake, move: str, visits: int) -> dict[str, object]:
    """For the ownership after one move in the mistake's position."""
    game = mistake.game
    before = Game(game.id, game.rank, game.komi, game.moves[: mistake.number - 1]).query(visits)
    moves = before["moves"]
    assert isinstance(moves, list)
    return before | {
        "id": f"{game.id} {mistake.number} {move}",
        "moves": [*moves, [game.moves[mistake.number - 1][0], move]],
        "analyzeTurns": [mistake.number],
        "includeOwnership": True,
    }


def ownerships(queries: list[dict[str, object]], command: list[str]) -> dict[str, list[float]]:
    """Black's ownership of each point, by the query's id."""
    lines = "".join(json.dumps(each) + "\n" for each in queries)
    output = subprocess.run(command, input=lines, text=True, check=True, stdout=subprocess.PIPE)
    answers = map(json.loads, output.stdout.splitlines())
    return {answer["id"]: answer["ownership"] for answer in answers if "ownership" in answer}


def hold(mistake: Mistake, move: str, is_movers: bool, known: dict[str, list[float]]) -> float:
    """The stones' mean ownership for their owner after a move, from -1 to 1."""
    blacks = known[f"{mistake.game.id} {mistake.number} {move}"]
    indices = [(19 - int(stone[1:])) * 19 + COLUMNS.index(stone[0]) for stone in mistake.stones]
    is_blacks = (mistake.game.moves[mistake.number - 1][0] == "B") == is_movers
    return statistics.mean(blacks[index] for index in indices) * (1 if is_blacks else -1)


def is_confirmed(mistake: Mistake, known: dict[str, list[float]]) -> bool:
    if mistake.reason in DANGERS:
        is_movers = DANGERS[mistake.reason]
        holds = [hold(mistake, move, is_movers, known) for move in (mistake.played, mistake.best)]
        worse, better = holds if is_movers else reversed(holds)
        return better - worse >= SHAKEN and worse <= SAFE
    is_movers, *fates = CLAIMS[mistake.reason or ""]
    pairs = zip([mistake.played, mistake.best], fates, strict=True)
    return all(fate * hold(mistake, move, is_movers, known) > 0 for move, fate in pairs if fate)


def check(claims: list[Mistake], command: list[str], visits: int) -> None:
    queries = [query(each, move, visits) for each in claims for move in (each.played, each.best)]
    known = ownerships(queries, command)
    made = Counter(claim.reason for claim in claims)
    confirmed = Counter(claim.reason for claim in claims if is_confirmed(claim, known))
    print(f"claims confirmed: {confirmed.total() / len(claims):.1%} of {len(claims)}")
    print(", ".join(f"{reason} {confirmed[reason]}/{count}" for reason, count in made.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("amateurs", type=Path, help="the file of people's games")
    parser.add_argument("--review", type=shlex.split, required=True, help="such as: igo review")
    parser.add_argument("--referee", type=shlex.split, help="an analysis engine's command")
    parser.add_argument("--visits", type=int, default=1, help="the referee's, for each position")
    parser.add_argument("--most", type=int, default=1000, help="of each kind to check")
    parser.add_argument("--half", choices=["tuning", "test"], help="every other player")
    parser.add_argument("--skip", type=int, default=0, help="each player's first games")
    parser.add_argument("--games", type=int, default=1, help="the most of each player")
    parser.add_argument("--jobs", type=int, default=1, help="reviews at once")
    options = parser.parse_args()
    players = held_out_players(options.amateurs)
    if options.half:
        players = players[options.half == "test" :: 2]
    games = [game for own in players for game in own[options.skip :][: options.games]]
    with ThreadPoolExecutor(options.jobs) as threads:
        reviews = threads.map(lambda game: mistakes(game, options.review), games)
        found = [mistake for review in reviews for mistake in review]
    reasons = Counter(mistake.reason for mistake in found)
    print(f"with a reason: {1 - reasons[None] / len(found):.1%} of {len(found)}")
    print(", ".join(f"{reason} {count}" for reason, count in reasons.most_common()), flush=True)
    for kind in (CLAIMS, DANGERS) if options.referee else ():
        claims = [mistake for mistake in found if mistake.reason in kind]
        drawn = random.Random(1).sample(claims, min(options.most, len(claims)))
        check(drawn, options.referee, options.visits)


if __name__ == "__main__":
    main()
