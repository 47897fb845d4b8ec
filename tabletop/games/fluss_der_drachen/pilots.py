"""Computers at the controls: one to blow, and one to roll. They see what anyone could see."""

from collections import deque
from math import copysign, cos, sin
from random import Random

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
}
_OVERSIGHT: dict[Level, float] = {"easy": 0.25, "normal": 0.03}
"""The chance that a roller does not notice a stopping face."""

_CALL = Hand(pressed=frozenset({"call"}))
_ROLL = Hand(pressed=frozenset({"act"}))

_NEAR_ENOUGH = 0.45 * river.PEBBLES_RADIUS
_FULL_WIND_BEYOND = 70
_GENTLEST = 0.3
_LOOK_AHEAD = 14
_COURTESY = ticks(1.5)
"""How long a roller waits for someone else to call "Stop", before rolling on."""


def pilot(view: View, station: int, level: Level, rng: Random) -> Pilot[View]:
    if station == view.board.seat:
        return Blower(LIMITS[level])
    return Roller(station, LIMITS[level], _OVERSIGHT[level], rng)


class Blower:
    """Blows until the ship has way enough to drift to the pebbles, and brakes if it has too much.

    Like a person, it allows for having seen the ship a moment ago, and for having blown since.
    """

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self._last: tuple[int, float] | None = None
        self._puffs: deque[tuple[int, float]] = deque()
        """When it blew, and how far along the river that should carry the ship."""

    def hand(self, seen: Glimpse[View]) -> Hand:
        race, pose = seen.view.board.race, Pose(*seen.pose)
        if race is None or race.verdict or race.calling_since is not None:
            return IDLE
        reach = river.reach_of(pose.berth.mast)
        then, was = self._last or (seen.tick - 1, reach)
        self._last, seconds = (seen.tick, reach), (seen.tick - then) / SECOND
        speed = (reach - was) / seconds
        while self._puffs and self._puffs[0][0] <= seen.tick - self.limits.lag:
            self._puffs.popleft()
        unseen = sum(carry for _, carry in self._puffs)
        short = river.MOORINGS[race.goal].reach - (reach + speed / DRAG + unseen)
        lag = self.limits.lag / SECOND
        now = reach + speed * lag * (1 - DRAG * lag / 3) + unseen * DRAG * lag / 3
        is_slow = abs(speed) < 2 * STILL
        pressed = _CALL.pressed if is_slow and pose.berth.is_over(race.goal) else frozenset()
        if abs(short) < _NEAR_ENOUGH:
            return Hand(hover=_straw(now, copysign(1, short), _GENTLEST), pressed=pressed)
        way, strength = copysign(1, short), min(max(abs(short) / _FULL_WIND_BEYOND, _GENTLEST), 1)
        self._puffs.append((seen.tick, way * strength * _GRIP * TOP_SPEED * seconds))
        return Hand(at=_straw(now, way, strength), pressed=pressed)


_GRIP = 0.7
"""The share of a puff that the banks and a poor aim leave."""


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
        # The wait for the die is always the same, so a hand can be on its way before it is over.
        is_ready = can_throw(board, race, seen.tick + self.limits.lag // 2)
        return _ROLL if race.roller == self._seat and is_ready else IDLE

    def _notices(self, race: Race) -> bool:
        if race.rolls not in self._overlooks:
            self._overlooks[race.rolls] = self._rng.random() < self._oversight
        return not self._overlooks[race.rolls]
