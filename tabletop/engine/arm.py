"""A pilot with a body: it sees late, and its finger shakes and has to travel."""

import math
from collections import deque
from random import Random
from typing import Any

from msgspec.structs import replace

from tabletop.engine.motion import SECOND
from tabletop.engine.run import IDLE, Glimpse, Hand, Pilot, Spot

THOUGHT = SECOND // 30
"""The ticks between one look and the next."""

_SHAKE_MEMORY = math.exp(-THOUGHT / (0.3 * SECOND))
"""A hand drifts off its mark over about a third of a second. It does not buzz."""


class Arm:
    """Holds a pilot to its limits."""

    def __init__(self, pilot: Pilot[Any], rng: Random) -> None:
        self._pilot = pilot
        self._limits = pilot.limits
        self._rng = rng
        self._unseen: deque[Glimpse[Any]] = deque()
        self._hand = IDLE
        self._finger: Spot | None = None
        self._shake = (rng.gauss(0, self._limits.shake), rng.gauss(0, self._limits.shake))

    def hand(self, now: Glimpse[Any]) -> Hand:
        """The hand for the step that begins `now`. It is idle until its lag has passed."""
        self._unseen.append(now)
        if now.tick % THOUGHT == 0 and (seen := self._newest(now.tick - self._limits.lag)):
            self._hand = self._carry_out(self._pilot.hand(seen))
        elif self._hand.pressed:
            self._hand = replace(self._hand, pressed=frozenset())
        return self._hand

    def _newest(self, by: int) -> Glimpse[Any] | None:
        seen = None
        while self._unseen and self._unseen[0].tick <= by:
            seen = self._unseen.popleft()
        return seen

    def _carry_out(self, meant: Hand) -> Hand:
        goal = meant.at or meant.hover
        if goal is None:
            return meant
        self._finger = _towards(self._finger or goal, goal, self._limits.speed * THOUGHT / SECOND)
        self._shake = (self._wander(self._shake[0]), self._wander(self._shake[1]))
        spot = (self._finger[0] + self._shake[0], self._finger[1] + self._shake[1])
        # A lifted finger comes down only once it has arrived.
        if meant.at is not None and (self._hand.at is not None or self._finger == goal):
            return replace(meant, at=spot, hover=None)
        return replace(meant, at=None, hover=spot)

    def _wander(self, offset: float) -> float:
        fresh = self._rng.gauss(0, self._limits.shake)
        return offset * _SHAKE_MEMORY + fresh * math.sqrt(1 - _SHAKE_MEMORY**2)


def _towards(start: Spot, goal: Spot, reach: float) -> Spot:
    distance = math.dist(start, goal)
    if distance <= reach:
        return goal
    share = reach / distance
    return (start[0] + (goal[0] - start[0]) * share, start[1] + (goal[1] - start[1]) * share)
