"""The search, on a wager small enough to work by hand."""

from collections import Counter
from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from tabletop.bots.search import Search
from tabletop.engine.guide import Plan


class Position(NamedTuple):
    hidden: int
    purse: int = 0
    moves: tuple = ()


class Wager:
    """A move adds itself to the purse. Each of two more adds a roll, which dwarfs any move."""

    def __init__(self, *plans, trust=1.0, playouts=16, length=3):
        self.guide, self.trust, self.playouts = self, trust, playouts
        self._plans, self._length = plans, length
        self.ends = []

    def imagine(self, view, rng):
        return Position(hidden=rng.randrange(1000))

    def to_act(self, state):
        return (0,) if len(state.moves) < self._length else ()

    def advance(self, state, seat, move, chance):
        gain = chance.below("die", 1000) if move == "roll" else move
        return state._replace(purse=state.purse + gain, moves=(*state.moves, move))

    def plans(self, view, seen, rng):
        return self._plans

    def follow(self, state, seat, rng):
        return "roll"

    def is_far_enough(self, start, state):
        return len(state.moves) == 3

    def worth(self, state, seat):
        self.ends.append(state)
        return state.purse + state.hidden

    def best(self, seed=0, playouts=None):
        return Search(self, SimpleNamespace(seat=0), playouts).best_move((), Random(seed))


@pytest.mark.parametrize("seed", range(10))
def test_shared_luck_lets_one_playout_each_find_a_gain_of_one_in_a_thousand(seed):
    assert Wager(Plan((1,)), Plan((2,)), playouts=2).best(seed) == 2


@pytest.mark.parametrize(("playouts", "best"), [(0, 1), (10, 1), (12, 2)])
def test_a_first_impression_counts_as_so_many_playouts(playouts, best):
    # The second starts 2.5 x 2 behind, and gains 1 in each pair of playouts. A tie is not enough.
    wager = Wager(Plan((1,)), Plan((2,), behind=2.5), trust=2)
    assert wager.best(playouts=playouts) == best


def test_the_worse_half_of_the_plans_is_dropped_halfway_through_the_budget():
    wager = Wager(*(Plan((move,)) for move in (1, 4, 2, 3)), playouts=16)
    assert wager.best() == 4
    assert Counter(end.moves[0] for end in wager.ends) == {1: 2, 2: 2, 3: 6, 4: 6}


def test_a_lone_plan_is_not_played_out():
    wager = Wager(Plan((7,)))
    assert (wager.best(), wager.ends) == (7, [])


def test_a_plan_is_judged_whole_but_only_its_first_move_is_made():
    assert Wager(Plan((5, 0)), Plan((1, 9))).best() == 1


@pytest.mark.parametrize(("length", "moves"), [(2, 2), (9, 3)])
def test_a_playout_stops_when_the_game_ends_or_the_guide_has_seen_enough(length, moves):
    wager = Wager(Plan((1,)), Plan((2,)), length=length)
    wager.best()
    assert {len(end.moves) for end in wager.ends} == {moves}


def test_each_round_imagines_another_world_and_a_seed_repeats_them():
    wagers = [Wager(Plan((1,)), Plan((2,))) for _ in range(3)]
    for wager, seed in zip(wagers, (1, 1, 2), strict=True):
        wager.best(seed)
    assert wagers[0].ends == wagers[1].ends != wagers[2].ends
    assert len({end.hidden for end in wagers[0].ends}) > 1
