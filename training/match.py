"""Plays a match between two GTP engines, with a third to count. Each opening is played twice,
once with each engine as Black."""

import argparse
import random
import shlex
import subprocess
from pathlib import Path

COLUMNS = "ABCDEFGHJKLMNOPQRST"


class Refused(Exception):
    pass


class Engine:
    def __init__(self, command: str) -> None:
        self.command = command
        pipe, silence = subprocess.PIPE, subprocess.DEVNULL
        self.process = subprocess.Popen(
            shlex.split(command), stdin=pipe, stdout=pipe, stderr=silence, text=True
        )

    def ask(self, request: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(request, file=self.process.stdin, flush=True)
        answer = ""
        while (line := self.process.stdout.readline()).strip() or (line and not answer):
            answer += line.lstrip()
        if not answer.startswith("="):
            raise Refused(f"{self.command}: {request}: {answer.strip() or 'it stopped'}")
        return answer[1:].strip()


def opening(size: int, seed: int) -> list[str]:
    """A stone for each side near the middle of a small board, or one in each corner."""
    choose = random.Random(seed)
    if size < 13:
        margin = min(2, size // 2 - 1)
        lines = range(margin, size - margin)
        points = choose.sample([(x, y) for x in lines for y in lines], 2)
    else:
        sides = [(2, 3), (size - 4, size - 3)]
        points = [(choose.choice(across), choose.choice(up)) for across in sides for up in sides]
        choose.shuffle(points)
    return [f"{COLUMNS[x]}{y + 1}" for x, y in points]


def play(players: list[Engine], referee: Engine, size: int, komi: float, moves: list[str]) -> str:
    """Plays on from `moves`, adding to them, and gives the result. Black is the first player."""
    everyone = [*players, referee]
    for engine in everyone:
        opening_moves = (f"play {'BW'[n % 2]} {move}" for n, move in enumerate(moves))
        for request in (f"boardsize {size}", "clear_board", f"komi {komi}", *opening_moves):
            engine.ask(request)
    while moves[-2:] != ["PASS", "PASS"] and len(moves) < 3 * size * size:
        mover, color = players[len(moves) % 2], "BW"[len(moves) % 2]
        move = mover.ask(f"genmove {color}").upper()
        if move == "RESIGN":
            return "W+R" if color == "B" else "B+R"
        for engine in everyone:
            if engine is not mover:
                engine.ask(f"play {color} {move}")
        moves.append(move)
    return referee.ask("final_score")


def sgf(size: int, komi: float, result: str, moves: list[str]) -> str:
    def point(move: str) -> str:
        return (
            ""
            if move == "PASS"
            else chr(97 + COLUMNS.index(move[0])) + chr(97 + size - int(move[1:]))
        )

    nodes = "".join(f";{'BW'[n % 2]}[{point(move)}]" for n, move in enumerate(moves))
    return f"(;GM[1]FF[4]SZ[{size}]RU[Chinese]KM[{komi}]RE[{result}]{nodes})\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first", help="the command of the engine whose wins are counted")
    parser.add_argument("second")
    parser.add_argument("--referee", required=True, help="an engine that counts by area")
    parser.add_argument("--size", type=int, default=9)
    parser.add_argument("--komi", type=float, default=7.5)
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0, help="the number of the first opening")
    parser.add_argument("--records", type=Path, help="a folder for the games")
    options = parser.parse_args()
    first, second, referee = (Engine(c) for c in (options.first, options.second, options.referee))
    score = 0.0
    for game in range(options.games):
        own = "BW"[game % 2]
        moves = opening(options.size, options.seed + game // 2)
        players = [first, second] if own == "B" else [second, first]
        result = play(players, referee, options.size, options.komi, moves)
        score += 1 if result.startswith(own) else 0.5 if result == "0" else 0
        print(f"as {own}: {result} in {len(moves)} moves; {score:g} of {game + 1}", flush=True)
        if options.records:
            options.records.mkdir(parents=True, exist_ok=True)
            path = options.records / f"{game + 1}.sgf"
            path.write_text(sgf(options.size, options.komi, result, moves))
    for engine in (first, second, referee):
        engine.process.communicate("quit\n")


if __name__ == "__main__":
    main()
