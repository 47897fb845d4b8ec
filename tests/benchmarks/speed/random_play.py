"""Random games, with nothing stored. We and the peer take turns, so a busy moment falls on both."""

from collections.abc import Callable
from functools import partial, reduce
from random import Random
from typing import NamedTuple

from tabletop.engine.chance import SeededChance
from tests.benchmarks.speed.peers import random_chess, random_dominoes
from tests.benchmarks.speed.rows import race
from tests.benchmarks.speed.stopwatch import timed

ROUNDS = 20
MOST_MOVES = 1000
"""Heroes who move at random may never find their way out."""


class Contest(NamedTuple):
    seats: int
    our_games: int
    peer: str
    peer_plays: Callable[[int], int]
    peer_games: int
    factor: float


CONTESTS = {
    "lava-dragon": Contest(2, 40, "OpenSpiel, dominoes", random_dominoes, 100, 2),
    "dragon-hunters": Contest(2, 8, "python-chess", random_chess, 5, 1),
    "dragonstrike": Contest(4, 2, "python-chess", random_chess, 5, 0.3),
}


def random_game(game, seats, options, content, seed):
    """Returns how many moves were chosen. What plays itself is timed, but not counted."""
    rng, chance = Random(seed), SeededChance(seed, {})
    state = game.initial(seats, options, content)
    state, moves = reduce(game.evolve, game.start(state, chance), state), 0
    while (awaited := game.to_act(state)) and moves < MOST_MOVES:
        move = rng.choice(game.legal_moves(game.view(state, awaited[0])))
        state, moves = game.advance(state, awaited[0], move, chance), moves + 1
    return moves


def play_round(play, games, number):
    return sum(map(play, range(number * games, (number + 1) * games)))


def measure(game):
    contest, options = CONTESTS[game.traits.id], game.traits.settle({})
    ours = partial(random_game, game, contest.seats, options, game.load(options))
    rounds = [
        (
            timed(play_round, ours, contest.our_games, number),
            timed(play_round, contest.peer_plays, contest.peer_games, number),
        )
        for number in range(1 + ROUNDS)
    ]
    name = f"Random play, moves a second: {game.traits.title}"
    yield race(name, rounds[1:], contest.peer, contest.factor)
