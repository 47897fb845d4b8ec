"""Computers at the controls: one to blow, and one to roll. They see what anyone could see."""

from collections import deque
from math import copysign, cos, exp, sin
from random import Random

from tabletop.engine.arm import THOUGHT
from tabletop.engine.motion import SECOND, ticks
from tabletop.engine.run import IDLE, Glimpse, Hand, Limits, Pilot
from tabletop.engine.values import Level, Seat
from tabletop.games.fluss_der_drachen import river
from tabletop.games.fluss_der_drachen.pose import Pose
from tabletop.games.fluss_der_drachen.race import can_throw
from tabletop.games.fluss_der_drachen.state import Race, View
from tabletop.games.fluss_der_drachen.wind import DRAG, FAR, NEAR, STILL, TOP_SPEED, gap_for

LIMITS: dict[Level, Limits] = {
    "easy": Limits(lag=ticks(0.45), shake=11, speed=450),
    "normal": Limits(lag=ticks(0.25), shake=7, speed=700),
    "hard": Limits(lag=ticks(0.15), shake=3, speed=950),
}
_OVERSIGHT: dict[Level, float] = {"easy": 0.25, "normal": 0.03, "hard": 0.0}
"""The chance that a roller does not notice a stopping face."""
_COURTESY = ticks(1.5)
"""How long a roller waits for someone else to call "Stop", before rolling on."""
_ANTICIPATION = ticks(0.25)
"""The wait for the die is always the same, so a hand can set off before it is seen to be over."""
_CALL = Hand(pressed=frozenset({"call"}))
_ROLL = Hand(pressed=frozenset({"act"}))

_NEAR_ENOUGH = 0.45 * river.PEBBLES_RADIUS
_FULL_WIND_BEYOND = 70
_GENTLEST = 0.3
_LOOK_AHEAD = 14
_GRIP = 0.7
"""The share of a puff that the banks and a poor aim leave."""
_WINDED, _RESTED = 32, 45
"""The breath at which a blower stops to draw more, and at which it blows again."""


def pilot(view: View, station: int, level: Level, rng: Random) -> Pilot[View]:
    if station == view.board.seat:
        return Blower(LIMITS[level], draws_breath=level != "easy")
    return Roller(station, LIMITS[level], _OVERSIGHT[level], rng)


class Blower:
    """Blows until the ship has way enough to drift to the pebbles, and brakes if it has too much.

    Like a person, it allows for having seen the ship a moment ago, and for having blown since.
    """

    def __init__(self, limits: Limits, *, draws_breath: bool = True) -> None:
        self.limits = limits
        self._draws_breath = draws_breath
        self._is_winded = False
        self._last: tuple[int, float] | None = None
        self._puffs: deque[tuple[int, float]] = deque()
        """When it blew, and how far along the river that should carry the ship."""

    def hand(self, seen: Glimpse[View]) -> Hand:
        race, pose = seen.view.board.race, Pose(*seen.pose)
        if race is None or race.verdict or race.calling_since is not None:
            return IDLE
        reach = river.reach_of(pose.berth.mast)
        speed = self._speed(seen.tick, reach)
        now, at_rest = self._reckon(seen.tick, reach, speed)
        short = river.MOORINGS[race.goal].reach - at_rest
        way, strength = copysign(1, short), min(max(abs(short) / _FULL_WIND_BEYOND, _GENTLEST), 1)
        straw = _straw(now, way, strength)
        is_there = abs(speed) < 2 * STILL and pose.berth.is_over(race.goal)
        pressed = _CALL.pressed if is_there else IDLE.pressed
        self._is_winded = pose.breath < (_RESTED if self._is_winded else _WINDED)
        if abs(short) < _NEAR_ENOUGH or (self._is_winded and self._draws_breath):
            return Hand(hover=straw, pressed=pressed)
        self._puffs.append((seen.tick, way * strength * _GRIP * TOP_SPEED * THOUGHT / SECOND))
        return Hand(at=straw, pressed=pressed)

    def _speed(self, tick: int, reach: float) -> float:
        """Along the river, since the last look."""
        then, was = self._last or (tick - THOUGHT, reach)
        self._last = tick, reach
        return (reach - was) * SECOND / max(tick - then, 1)

    def _reckon(self, tick: int, reach: float, speed: float) -> tuple[float, float]:
        """The reach that the ship must have got to by now, and where it would drift to rest."""
        while self._puffs and self._puffs[0][0] <= tick - self.limits.lag:
            self._puffs.popleft()
        drift, unseen = speed / DRAG, sum(carry for _, carry in self._puffs)
        covered = 1 - exp(-DRAG * self.limits.lag / SECOND)
        return reach + covered * (drift + unseen / 2), reach + drift + unseen


def _straw(reach: float, way: float, strength: float) -> river.Point:
    """Where to blow from, to send a ship at `reach` up the river (1) or down it (-1)."""
    (x, y), heading = river.point_at(reach), river.heading_at(reach + way * _LOOK_AHEAD)
    gap = way * (gap_for(strength) if strength < 1 else (NEAR + 3 * FAR) / 4)
    return x - gap * cos(heading), y - gap * sin(heading)


class Roller:
    """Throws as soon as it sees the die ready, and calls its own stopping faces."""

    def __init__(self, seat: Seat, limits: Limits, oversight: float, rng: Random) -> None:
        self.limits = limits
        self._seat, self._oversight, self._rng = seat, oversight, rng
        self._overlooks: dict[int, bool] = {}

    def hand(self, seen: Glimpse[View]) -> Hand:
        board, race = seen.view.board, seen.view.board.race
        if race is None or race.verdict:
            return IDLE
        if race.face in board.stopping_faces and self._notices(race):
            if race.rolled_by == self._seat:
                return _CALL
            if seen.tick < race.landed_at + _COURTESY:
                return IDLE
        is_ready = can_throw(board, race, seen.tick + min(self.limits.lag, _ANTICIPATION))
        return _ROLL if race.roller == self._seat and is_ready else IDLE

    def _notices(self, race: Race) -> bool:
        if race.rolls not in self._overlooks:
            self._overlooks[race.rolls] = self._rng.random() < self._oversight
        return not self._overlooks[race.rolls]
