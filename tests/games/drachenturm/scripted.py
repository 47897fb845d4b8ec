"""Scripted players with a person's limits, for the balance figures and the tests of them."""

from math import atan2, dist, inf, pi
from random import Random

from tabletop.bots.computer import play_out
from tabletop.engine.motion import SECOND, ticks
from tabletop.engine.run import IDLE, Hand, Limits
from tabletop.engine.runner import Runner
from tabletop.games.drachenturm.bot import choose_from_memory, recall
from tabletop.games.drachenturm.pilots.course import way
from tabletop.games.drachenturm.pilots.rescuer import Rescuer, Skill
from tabletop.games.drachenturm.pose import unpack
from tabletop.games.drachenturm.shapes import along, heading, turned
from tests.games.drachenturm.tables import GAME, board, new_game, play, rescuing

PERSON = Skill(Limits(lag=ticks(0.25), shake=3, speed=250), pace=55)
CHILD = Skill(Limits(lag=ticks(0.5), shake=4, speed=150), pace=35)
CHILD_FORGETS = 0.25


def person(rng):
    return Rescuer(0, PERSON, rng)


class KeyPlayer:
    """Has four keys and never lifts the slider. It presses for a moment, then waits to see."""

    limits = Limits(lag=ticks(0.25))

    def __init__(self, rng):
        self._rng = rng
        self._keys, self._release, self._next_look = IDLE, 0, 0

    def hand(self, seen):
        if seen.tick >= self._next_look:
            direction, distance = self._stroke(*unpack(seen.pose))
            eighths = round(atan2(direction[1], direction[0]) / (pi / 4))
            seconds = (0.09 + distance / 110) * self._rng.uniform(0.8, 1.2)
            self._keys = Hand(push=turned((1, 0), eighths * pi / 4))
            self._release = seen.tick + ticks(seconds)
            self._next_look = self._release + ticks(0.25)
        return self._keys if seen.tick < self._release else IDLE

    def _stroke(self, her, sliders):
        mine, (x, y) = sliders[0].at, way(her.storey, her.at)
        to_x, to_y = to_her = heading(mine, her.at)
        if to_x * x + to_y * y > 0.75:
            return ((x, y) if dist(mine, her.at) < 30 else to_her), dist(mine, her.at)
        round_her = 0.8 if to_x * y - to_y * x > 0 else -0.8
        place = along(her.at, turned(to_her, round_her), -34)
        return heading(mine, place), dist(mine, place)


def rescue(table, pilot, rng):
    """Play the run out, with that pilot or nobody in the one seat, and the computer knights."""
    knights = range(1, board(table).setting.sliders)
    pilots = {station: GAME.pilot(table.view(), station, "normal", rng) for station in knights}
    play_out(Runner(table, pilots | ({0: pilot} if pilot else {}), rng))
    return table


def attempt(seed, player=person, knights=0):
    """The seconds that a rescue took, or infinity, and the falls in it.

    It has the longest clock. No pilot looks at that, so the time tells the result for every field.
    """
    rng = Random(seed)
    end = board(rescue(rescuing(knights=knights), player(rng), rng))
    return end.rescue.tick / SECOND if end.phase == "saved" else inf, end.rescue.falls


def childs_game(seed, knights=0):
    """A whole game under the beginners' rules, played alone."""
    table, rng = new_game(1, seed, beginners=True, knights=knights), Random(seed)
    while not table.head.in_run:
        known = recall(board(table), table.timeline(0).witnessed(), CHILD_FORGETS, rng)
        play(table, choose_from_memory(board(table), known, rng))
    return rescue(table, Rescuer(0, CHILD, rng), rng)
