"""Computers at the controls are held to a person's limits."""

from random import Random
from statistics import fmean, pstdev

import pytest

from tabletop.bots.computer import autoplay
from tabletop.engine.arm import Arm
from tabletop.engine.run import IDLE, Glimpse, Hand, Limits, Station
from tests.support.tables import new_table
from tests.support.toys.toss import Toss


class Scripted:
    def __init__(self, limits, intend):
        self.limits, self.hand = limits, intend


def hands(limits, intend, ticks):
    """By the tick at which each step of four begins."""
    arm = Arm(Scripted(limits, intend), Random(0))
    return {tick: arm.hand(Glimpse(tick, None, (tick,))) for tick in range(0, ticks + 1, 4)}


def test_a_pilot_sees_the_run_as_it_was_its_lag_ago():
    given = hands(Limits(lag=60), lambda seen: Hand(at=(seen.pose[0], 0)), 240)
    assert (given[56], given[64].at, given[240].at) == (IDLE, (4, 0), (180, 0))


def test_a_press_reaches_one_step_and_what_is_held_stays_so():
    act = frozenset(["act"])
    given = hands(Limits(), lambda seen: Hand(pressed=act, held=act), 4)
    assert (given[0].pressed, given[4].pressed, given[4].held) == (act, set(), act)


def test_a_finger_that_is_down_travels_at_its_speed():
    given = hands(Limits(speed=30), lambda seen: Hand(at=(100 * (seen.tick > 0), 0)), 240)
    assert given[240].at == pytest.approx((30, 0))


def test_a_lifted_finger_comes_down_only_where_it_was_going():
    def intend(seen):
        return Hand(at=(0, 10)) if seen.tick else Hand(hover=(0, 0))

    given = hands(Limits(speed=90), intend, 32)
    assert (given[24], given[32]) == (Hand(hover=(0, 9)), Hand(at=(0, 10)))


def test_a_finger_wanders_about_its_mark_by_its_shake():
    given = hands(Limits(shake=3), lambda seen: Hand(at=(50, 0)), 40_000)
    across = [hand.at[0] for hand in given.values()]
    assert (fmean(across), pstdev(across)) == pytest.approx((50, 3), abs=0.4)


class WithAHelper(Toss):
    def stations(self, view):
        return [*super().stations(view), Station(None, "hard")]

    def pilot(self, view, station, level, rng):
        self.levels = (*getattr(self, "levels", ()), level)
        return Scripted(Limits(), lambda seen: IDLE)


@pytest.mark.parametrize(
    ("asked", "levels"),
    [(None, ("easy", "normal", "easy", "hard")), ("hard", ("hard", "normal", "hard", "hard"))],
)
def test_in_a_run_each_computer_plays_at_its_own_level(asked, levels):
    table = new_table(WithAHelper(), 3, computers={1: "normal"})
    autoplay(table, level=asked)
    assert table.game.levels == levels
