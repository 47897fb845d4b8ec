"""The run itself: wind, water, banks and buttons, judged by outcome and within tolerances."""

from math import dist
from random import Random

import pytest

from tabletop.bots.computer import play_out
from tabletop.engine.motion import Motion, ticks
from tabletop.engine.run import IDLE, Hand
from tabletop.engine.runner import Runner
from tabletop.games.fluss_der_drachen import events as e
from tabletop.games.fluss_der_drachen import river
from tabletop.games.fluss_der_drachen.moves import Go, NameMooring
from tabletop.games.fluss_der_drachen.pose import Berth, Pose
from tabletop.games.fluss_der_drachen.wind import Straw
from tests.games.fluss_der_drachen.sailing import (
    CALL,
    ROLL,
    berth_at,
    frantic_race,
    happened,
    is_moored,
    least_clearance,
    sails_on,
    started,
)

EAST, WEST = Hand(push=(1, 0)), Hand(push=(-1, 0))
SHORT_OF_THE_MEADOW = Berth(1760, 1250, -50)
"""The mast is 30.1 mm from the middle of the pebbles, which reach 30."""
AUTUMN_FIRST = 8
"""A seed whose first roll is the autumn forest."""


class Race:
    """Ada blows and Ben and Cy roll, each with the hand that the test gives them."""

    def __init__(self, goal="steppe", ship=None, **details):
        self.table = started(goal, ship or berth_at(None), **details)
        self.runner = Runner(self.table, {}, Random(0))

    @property
    def pose(self):
        return Pose(*self.runner.now.pose)

    @property
    def mast(self):
        return self.pose.berth.mast

    def hold(self, seconds, ada=IDLE, ben=IDLE, cy=IDLE):
        for _ in range(ticks(seconds) // self.runner.stride):
            if not self.runner.is_over:
                self.runner.step({0: ada, 1: ben, 2: cy})
        return self

    def press(self, **hands):
        return self.hold(1 / 60, **hands)

    def events(self, kind):
        return happened(self.table, kind)


def wind_from(x, y):
    straw = Straw()
    straw.blow(Hand(at=(x, y)), (0, 0), 0.01)
    return straw.wind


def test_the_wind_blows_from_the_finger_to_the_sail():
    assert wind_from(-30, 40) == pytest.approx((0.6, -0.8))


@pytest.mark.parametrize(("gap", "strength"), [(55, 1), (122.5, 0.5), (190, 0), (900, 0)])
def test_the_wind_fades_with_distance(gap, strength):
    assert wind_from(-gap, 0) == pytest.approx((strength, 0))


@pytest.mark.parametrize("gap", [0, 4])
def test_a_finger_on_the_ship_does_not_move_it(gap):
    race = Race().hold(1, Hand(at=(65 - gap, 203)))
    assert race.pose.berth == berth_at(None)


def test_breath_runs_out_and_comes_back():
    race = Race().hold(1, WEST)
    assert race.pose.wind == 1
    assert (race.hold(2.3, WEST).pose.breath, race.pose.wind) == (0, 0.4)
    assert race.hold(1.2).pose.breath == 100


def test_the_ship_drifts_on_after_a_puff_and_then_lies_still():
    race = Race().hold(0.3, EAST)
    released = race.mast
    drifted = race.hold(3).mast
    assert dist(released, drifted) > 20
    assert dist(drifted, race.hold(1).mast) < 0.5


def test_blowing_from_the_front_brakes_it():
    free, braked = Race().hold(0.4, EAST).hold(2), Race().hold(0.4, EAST).hold(0.3, WEST).hold(1.7)
    assert braked.mast[0] < free.mast[0] - 20


def test_the_ship_sails_back_stern_first():
    race = Race("meadow", berth_at("mountains")).hold(1.6, WEST)
    assert race.mast[0] < 350
    assert abs(race.pose.berth.angle) < 1.57


def test_one_held_key_takes_the_ship_round_every_bend_but_does_not_moor_it():
    race = Race(options={"automatic-calls": True}).hold(25, EAST)
    assert river.reach_of(race.mast) > river.MOORINGS["steppe"].reach + river.PEBBLES_RADIUS
    assert not is_moored(race.table)


def test_the_rollers_hands_make_no_wind():
    assert Race().hold(1, ben=EAST, cy=Hand(at=(30, 203))).pose.berth == berth_at(None)


def on_the_pebbles(**details):
    return Race("meadow", SHORT_OF_THE_MEADOW, **details).hold(0.2, EAST).hold(1.5)


def test_the_blower_must_make_the_call():
    race = on_the_pebbles().hold(2)
    assert not race.events(e.CallBegun)
    assert is_moored(race.press(ada=CALL).hold(0.8).table)


def test_a_call_that_is_a_little_early_waits_for_the_ship_but_not_for_long():
    def is_heard(wait):
        race = Race("meadow", SHORT_OF_THE_MEADOW).press(ada=CALL).hold(wait)
        return bool(race.hold(0.2, EAST).hold(1).events(e.CallBegun))

    assert is_heard(0)
    assert not is_heard(0.6)


def test_a_ship_that_is_sailing_over_the_pebbles_cannot_be_called():
    race = Race("meadow").hold(3, Hand(push=(1, 0), pressed=CALL.pressed))
    assert river.reach_of(race.mast) > river.MOORINGS["meadow"].reach + river.PEBBLES_RADIUS
    assert not race.events(e.CallBegun)


def test_blowing_the_ship_off_breaks_the_call():
    race = on_the_pebbles().press(ada=CALL).hold(0.4, EAST).hold(2)
    assert (len(race.events(e.CallBroken)), is_moored(race.table)) == (1, False)


def test_automatic_calls_say_ratzfatz():
    assert is_moored(on_the_pebbles(options={"automatic-calls": True}).table)


def test_hammering_the_buttons_rolls_in_turn_with_a_tumble_and_a_handing_on_between():
    throws = Race().hold(5, ada=ROLL, ben=ROLL, cy=ROLL).events(e.DieThrown)
    assert [(t.seat, t.tick) for t in throws] == [(1, 4), (2, 340), (1, 676), (2, 1012)]


def stopping_face(**details):
    race = Race("autumn", seed=AUTUMN_FIRST, **details).press(ben=ROLL).hold(1)
    assert [landed.face for landed in race.events(e.DieLanded)] == ["autumn"]
    return race


def test_the_roller_must_call_stop():
    race = stopping_face().hold(1, ada=CALL, cy=CALL)
    assert not race.events(e.Stopped)
    assert [stop.seat for stop in race.press(ben=CALL).events(e.Stopped)] == [1]


def test_automatic_calls_say_stop_before_anyone_can_roll_on():
    race = stopping_face(options={"automatic-calls": True}).hold(1, cy=ROLL)
    assert (len(race.events(e.Stopped)), len(race.events(e.DieThrown))) == (1, 1)


def test_after_stop_the_blower_blows_in_vain_and_the_ship_drifts_to_rest():
    race = stopping_face().hold(0.4, EAST).press(ada=EAST, ben=CALL)
    called = race.mast
    assert race.hold(0.1, EAST).pose.wind == 0
    assert race.hold(3, EAST).runner.is_over
    assert 5 < dist(called, race.table.view().board.ship.mast) < 50


def test_two_calls_in_one_step_go_to_the_blower():
    race = Race("autumn", Berth(2880, 1950, 50), seed=AUTUMN_FIRST).press(ben=ROLL)
    race.hold(0.2, EAST).hold(1.5).press(ada=CALL).hold(0.8 - 1 / 60)
    assert (race.table.view().board.race.face, is_moored(race.table)) == ("autumn", False)
    assert is_moored(race.press(ben=CALL).table)


def test_a_blowers_luck_does_not_depend_on_how_often_the_die_was_thrown_before():
    def rolls_against_ben(seconds_of_rolling):
        race = Race().hold(seconds_of_rolling, ben=ROLL, cy=ROLL)
        play_out(race.runner)
        race.table.play(1, NameMooring("steppe"))
        race.table.play(2, Go())
        race.runner = Runner(race.table, {}, Random(0))
        return [landed.face for landed in race.hold(7, ada=ROLL, cy=ROLL).events(e.DieLanded)[-5:]]

    assert rolls_against_ben(1) == rolls_against_ben(3)


def test_a_race_in_which_nobody_does_anything_runs_out():
    race = Race()
    play_out(race.runner)
    assert race.events(e.TimeRanOut) == [e.TimeRanOut(0, 45 * 240)]
    assert (race.table.to_act, race.table.view().board.ship) == ((1,), berth_at(None))


@pytest.mark.parametrize("seed", range(5))
def test_frantic_hands_neither_ground_the_ship_nor_wedge_it(seed):
    table = frantic_race(seed)
    assert len(happened(table, Motion)) > 1
    assert least_clearance(table) > river.HULL_RADIUS / 2
    assert sails_on(table.view().board.ship)
