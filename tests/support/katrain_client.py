"""Drives `igo analysis` through KaTrain's own engine, game and players. Takes igo and a network."""

import sys
import time

from katrain.core import constants
from katrain.core.ai import generate_ai_move
from katrain.core.base_katrain import KaTrainBase
from katrain.core.engine import KataGoEngine
from katrain.core.game import Game, KaTrainSGF

RECORD = "(;SZ[9]RU[Japanese]KM[0.5]HA[2]AB[cg][gc];W[ee];B[gg];W[aa];B[cc];W[];B[eg])"
PLAYERS = ["default", "jigo", "scoreloss", "simple", "policy", "p:weighted", "p:rank"]


class Headless(KaTrainBase):
    errors = []

    def log(self, message, level=constants.OUTPUT_INFO):
        if level == constants.OUTPUT_ERROR:
            self.errors.append(message)

    def update_state(self, **_):
        pass


def wait_until(holds):
    deadline = time.monotonic() + 120
    while not holds():
        assert time.monotonic() < deadline and not Headless.errors, Headless.errors
        time.sleep(0.02)


def try_engine(katrain, engine):
    game = Game(katrain, engine, move_tree=KaTrainSGF.parse_sgf(RECORD))
    nodes = game.root.nodes_in_tree
    wait_until(lambda: all(node.analysis_complete for node in nodes))
    assert all(node.score > 0 for node in nodes), "Black's handicap is a lead"
    assert nodes[3].points_lost > 2, "White's move in the very corner is a mistake"
    assert len(nodes[3].ownership) == 81 and len(nodes[3].policy) == 82

    node = nodes[2]
    game.set_current_node(node)
    node.analyze(engine, ponder=True, time_limit=False)
    wait_until(lambda: node.root_visits > 200)
    engine.stop_pondering()
    wait_until(engine.is_idle)

    known = set(node.analysis["moves"])
    node.analyze(engine, find_alternatives=True)
    wait_until(lambda: set(node.analysis["moves"]) > known)

    for player in PLAYERS:
        settings = katrain.config(f"ai/ai:{player}")
        move, _ = generate_ai_move(game, f"ai:{player}", settings)
        assert move is not None, player


katrain = Headless(force_package_config=True)
config = katrain.config("engine") | {"katago": sys.argv[1], "model": sys.argv[2]}
config |= {"max_visits": 40, "allow_recovery": False}
engine = KataGoEngine(katrain, config)
try:
    try_engine(katrain, engine)
    assert not Headless.errors, Headless.errors
finally:
    engine.shutdown(finish=None)
