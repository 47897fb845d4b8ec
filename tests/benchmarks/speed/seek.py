"""Getting the position at a random step, beside python-chess's `GameNode.board()`."""

from random import Random

from tests.benchmarks.speed.peers import long_chess_game
from tests.benchmarks.speed.rows import race
from tests.benchmarks.speed.stopwatch import timed
from tests.benchmarks.speed.tables import EVENTS, endless_game

ROUNDS = 10
SEEKS = 100


def seek_each(find, places):
    for place in places:
        find(place)
    return len(places)


def measure():
    timeline, nodes, rng = endless_game().timeline(), list(long_chess_game().mainline()), Random(2)
    rounds = [
        (
            timed(seek_each, timeline.view, rng.sample(range(EVENTS), SEEKS)),
            timed(seek_each, lambda node: node.board(), rng.sample(nodes, SEEKS)),
        )
        for _ in range(ROUNDS)
    ]
    yield race("Seeks a second in 10,000 events", rounds, "python-chess, 300 plies", 10)
