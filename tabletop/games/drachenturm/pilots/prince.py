"""A computer prince. It gets behind her, and pushes for as long as she stays on the blade."""

from math import dist, hypot
from random import Random

from tabletop.engine.arm import THOUGHT
from tabletop.engine.motion import SECOND
from tabletop.engine.run import Hand
from tabletop.games.drachenturm.pilots.course import stand, way
from tabletop.games.drachenturm.pose import Princess, Slider
from tabletop.games.drachenturm.shapes import Point, along, heading, turned
from tabletop.games.drachenturm.tower import DRAG

_SLOW = 30.0
"""It waits for her to roll no faster than this before it sets down."""
_IN_PLACE = 10.0
_LOST = 36.0
_STALLED = 45
"""The looks without headway after which it tries again from another side."""


class Prince:
    def __init__(self, pace: float, lag: int, rng: Random) -> None:
        self._stride = pace * THOUGHT / SECOND
        self._lag = lag / SECOND
        self._rng = rng
        self._finger: Point | None = None
        """Where it means its finger to be, while it is pushing."""
        self._stalled = 0
        self._slant = 0.0

    def let_go(self) -> None:
        self._finger, self._stalled = None, 0

    def hand(self, her: Princess, velocity: Point, mine: Slider) -> Hand:
        if self._finger is not None:
            self._finger = self._pushed_on(self._finger, her, velocity, mine)
        if self._finger is not None:
            return Hand(at=self._finger)
        resting = along(her.at, velocity, 1 / DRAG)
        place = stand(resting, turned(way(her.storey, resting), self._slant))
        if hypot(*velocity) < _SLOW and dist(place, mine.at) < _IN_PLACE:
            self._finger, self._stalled = place, 0
        return Hand(hover=place)

    def _pushed_on(
        self, finger: Point, her: Princess, velocity: Point, mine: Slider
    ) -> Point | None:
        """Where its finger goes next, or None if she has slipped off the blade."""
        to_her, wanted = heading(mine.at, her.at), way(her.storey, her.at)
        self._stalled = self._stalled + 1 if hypot(*velocity) < 8 else 0
        if self._stalled > _STALLED:
            self._slant = self._rng.uniform(-1.2, 1.2)
            return None
        is_behind = to_her[0] * wanted[0] + to_her[1] * wanted[1] > 0.2
        if dist(mine.at, her.at) > _LOST or not (is_behind or self._stalled):
            self._slant = 0.0
            return None
        # It knows where its own finger is now, and takes her to be still in front of it.
        by_now = along(her.at, velocity, self._lag)
        direction = way(her.storey, by_now)
        x, y = direction
        aside = (her.x - mine.x) * -y + (her.y - mine.y) * x
        return along(finger, turned(direction, max(-0.5, min(0.5, aside / 30))), self._stride)
