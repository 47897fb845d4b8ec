"""Races on a real table with real physics, and scripted players to take part in them."""

from collections import deque
from functools import cache
from itertools import product
from math import cos, dist, pi, sin
from random import Random

from msgspec.structs import replace

from tabletop.bots.computer import play_out
from tabletop.engine.codec import encode
from tabletop.engine.motion import SECOND, Motion, ticks
from tabletop.engine.run import IDLE, Hand, Limits
from tabletop.engine.runner import Runner
from tabletop.games.fluss_der_drachen import river
from tabletop.games.fluss_der_drachen.events import Moored
from tabletop.games.fluss_der_drachen.game import FlussDerDrachen
from tabletop.games.fluss_der_drachen.moves import Go, NameMooring, PlaceDragons
from tabletop.games.fluss_der_drachen.pieces import LANDSCAPES, PICTURES
from tabletop.games.fluss_der_drachen.pilots import Blower, Roller
from tabletop.games.fluss_der_drachen.pose import IN_HARBOUR, Berth, Pose
from tests.support.tables import new_table

PERSON = Limits(lag=ticks(0.25), shake=7, speed=700)
CALL = Hand(pressed=frozenset({"call"}))
ROLL = Hand(pressed=frozenset({"act"}))

TRIPS = [(a, b) for a, b in product((None, *LANDSCAPES), LANDSCAPES) if a != b]
"""From the harbour or any mooring, to any other mooring: 25 in all."""


def berth_at(landscape):
    if landscape is None:
        return IN_HARBOUR
    x, y = river.MOORINGS[landscape].at
    return Berth(10 * x, 10 * y, 0)


@cache
def _with_ship_at(berth):
    class Staged(FlussDerDrachen):
        def initial(self, seats, options, content):
            state = super().initial(seats, options, content)
            return replace(state, board=replace(state.board, ship=berth))

    return Staged()


def started(goal, ship=IN_HARBOUR, *, seats=3, seed=0, options=None):
    """A table at which the first player has named `goal`, and the second has just said go."""
    table = new_table(_with_ship_at(ship), seats, options=options, seed=seed)
    for seat in range(seats):
        table.play(seat, PlaceDragons(PICTURES))
    table.play(0, NameMooring(goal))
    table.play(1, Go())
    return table


def happened(table, kind):
    return [step.event for step in table.history if isinstance(step.event, kind)]


def attempt(number, blower, options=None):
    """One of a seeded series that takes the trips in turn, against two alert rollers."""
    start, goal = TRIPS[number % len(TRIPS)]
    table, rng = started(goal, berth_at(start), seed=number, options=options), Random(number)
    rollers = {seat: Roller(seat, PERSON, 0, rng) for seat in (1, 2)}
    play_out(Runner(table, {0: blower(rng), **rollers}, rng))
    return table


def is_moored(table):
    return bool(happened(table, Moored))


def by_finger(rng):
    return Blower(PERSON)


class Idler:
    limits = Limits()

    def __init__(self, rng=None):
        pass

    def hand(self, seen):
        return IDLE


class Chaser:
    """A beginner's finger. It follows the ship where it last saw it, and plans nothing."""

    limits = PERSON

    def __init__(self, rng=None):
        pass

    def hand(self, seen):
        race, mast = seen.view.board.race, Pose(*seen.pose).berth.mast
        reach = river.reach_of(mast)
        short = river.MOORINGS[race.goal].reach - reach
        if abs(short) < river.PEBBLES_RADIUS:
            return CALL
        way = pi * (short < 0) + river.heading_at(reach)
        gap = 40 if abs(short) > 90 else 130
        return Hand(at=(mast[0] - gap * cos(way), mast[1] - gap * sin(way)))


class KeyTapper:
    """Holds the left or the right key alone until the pebbles are near, and then taps it."""

    limits = PERSON

    def __init__(self, rng=None):
        self._places = deque(maxlen=4)

    def hand(self, seen):
        race, berth = seen.view.board.race, Pose(*seen.pose).berth
        self._places.append(river.reach_of(berth.mast))
        speed = (self._places[-1] - self._places[0]) * 10
        short = river.MOORINGS[race.goal].reach - self._places[-1] - 0.6 * speed
        is_between_taps = abs(short) < 70 and seen.tick % (SECOND // 2) > SECOND // 5
        if abs(short) < 22 or race.calling_since is not None or is_between_taps:
            return CALL if berth.is_over(race.goal) else IDLE
        return Hand(push=(1 if short > 0 else -1, 0))


class Frantic:
    """Stabs about with a finger, jabs at keys and hammers both buttons."""

    limits = Limits()

    def __init__(self, rng):
        self._rng, self._hand = rng, IDLE

    def hand(self, seen):
        rng, (x, y) = self._rng, Pose(*seen.pose).berth.mast
        if rng.random() < 0.15:
            angle, gap = rng.uniform(-pi, pi), rng.choice((0, 10, 30, 30, 50, 900))
            finger = Hand(at=(x + gap * cos(angle), y + gap * sin(angle)))
            self._hand = rng.choice((finger, finger, Hand(push=(cos(angle), sin(angle))), IDLE))
        pressed = frozenset(button for button in ("act", "call") if rng.random() < 0.3)
        return replace(self._hand, pressed=pressed)


def frantic_race(number):
    """Odd numbers have frantic rollers too. In even ones nobody rolls, so the race goes on."""
    start, goal = TRIPS[7 * number % len(TRIPS)]
    table, rng = started(goal, berth_at(start), seed=number), Random(number)
    play_out(Runner(table, {seat: Frantic(rng) for seat in range(3 if number % 2 else 1)}, rng))
    return table


def least_clearance(table):
    """The nearest that the mast came to the shore, in any recorded pose."""
    poses = (Pose(*pose) for motion in happened(table, Motion) for pose in motion.poses())
    return min(_off_shore(pose.berth.mast) for pose in poses)


def _off_shore(mast):
    """`clearance` gives too little at the harbour's mouth, so there the outline is measured."""
    clearance = river.clearance(mast)
    is_close = 0 < clearance < river.HULL_RADIUS - 1
    return min(dist(mast, point) for point in river.SHORE) if is_close else clearance


def sails_on(berth):
    """Whether a ship that was left there can be moored somewhere else, if nobody rolls."""
    table = started("forest" if berth.is_over("mountains") else "mountains", berth)
    play_out(Runner(table, {0: Blower(PERSON)}, Random(0)))
    return is_moored(table)


def bytes_a_minute(tables):
    """Of all the lines that follow set-up in a replay file, for each minute of racing alone."""
    records = (r for table in tables for r in table.ledger.records[2 + len(table.players) :])
    size = sum(len(encode(record)) + 1 for record in records)
    length = sum(m.end - m.start for table in tables for m in happened(table, Motion))
    return size * 60 * SECOND / length
