"""Where each space of the volcano falls on the scene, from a corner or from above."""

import math
from functools import cached_property, lru_cache
from statistics import fmean

from PySide6.QtCore import QRectF

from tabletop.games.lava_dragon.volcano import Space, Volcano, place_of
from tabletop_ui.kit.paint import Point

HALF_WIDTH = 55.0
HALF_DEPTH = 24.5
"""A space's top, seen from a corner, is a diamond of twice these sizes."""
LEVEL_HEIGHT = 37.0
SQUARE = 78.0
"""A space's side, seen from above."""

_SKY = 252
"""Room above the summit, for the dragon."""
_BESIDE_MAP = 190
"""Room on each side of the view from above, for the die and the dragon."""
_SAMPLES = ((0, 0), (-28, -3), (26, -3), (0, -15), (0, 9))
"""Points spread over a space's top."""


def isometric(u: float, v: float, level: float = 0) -> Point:
    """On the ground, `u` runs towards the viewer's left and `v` towards their right."""
    return (v - u) * HALF_WIDTH, (u + v) * HALF_DEPTH - level * LEVEL_HEIGHT


def turned(x: float, y: float, quarters: float) -> Point:
    angle = quarters * math.pi / 2
    # Rounding makes whole quarters exact, so that neighbours can be looked up by position.
    cos, sin = round(math.cos(angle), 9), round(math.sin(angle), 9)
    return x * cos - y * sin, x * sin + y * cos


class Camera:
    """`quarters` is a whole number except while the volcano is turning."""

    def __init__(self, volcano: Volcano, quarters: float, above: bool) -> None:
        self.volcano, self.quarters, self.above = volcano, quarters, above
        columns, rows = volcano.size
        self.ground: dict[Space, Point] = {}
        for space in volcano.level:
            column, row = place_of(space)
            self.ground[space] = turned(column - (columns - 1) / 2, row - (rows - 1) / 2, quarters)
        self._space_on = {point: space for space, point in self.ground.items()}
        self._shares: dict[Space, float] = {}

    @property
    def is_turning(self) -> bool:
        return self.quarters % 1 != 0

    def top(self, space: Space) -> Point:
        """The middle of the space, where a piece stands."""
        u, v = self.ground[space]
        if self.above:
            return u * SQUARE, -v * SQUARE
        return isometric(u, v, self.volcano.level[space])

    def depth(self, space: Space) -> float:
        """What is nearer the viewer is painted later. Spaces in a line are a whole unit apart."""
        u, v = self.ground[space]
        return -v if self.above else u + v

    def level_beside(self, space: Space, along_u: int, along_v: int) -> int:
        """The level of a neighbour, in the viewer's directions; 0 beyond the edge."""
        u, v = self.ground[space]
        beside = self._space_on.get((u + along_u, v + along_v))
        return self.volcano.level[beside] if beside else 0

    def space_under(self, at: Point) -> Space | None:
        """The space seen at this point. The wall below a space counts as part of it."""
        for space in self._nearest_first:
            x, y = self.top(space)
            across, down = abs(at[0] - x), at[1] - y
            if self.above:
                if max(across, abs(down)) <= SQUARE / 2:
                    return space
                continue
            rim = (1 - across / HALF_WIDTH) * HALF_DEPTH
            if rim >= 0 and -rim <= down <= rim + self.volcano.level[space] * LEVEL_HEIGHT:
                return space
        return None

    def hides(self, space: Space, off: Point = (0, 0)) -> bool:
        """Whether the mountain is in front of the point this far from the space's middle."""
        x, y = self.top(space)
        seen = self.space_under((x + 1 + off[0], y + 3 + off[1]))
        return not self.above and seen is not None and self.depth(seen) > self.depth(space)

    def share_hidden(self, space: Space) -> float:
        """Roughly, from 0 to 1."""
        if space not in self._shares:
            self._shares[space] = fmean(self.hides(space, off) for off in _SAMPLES)
        return self._shares[space]

    @cached_property
    def hidden(self) -> frozenset[Space]:
        return frozenset(filter(self.hides, self.ground))

    @cached_property
    def hiding_places(self) -> frozenset[Space]:
        """The spaces where even a knight's chest is out of sight."""
        return frozenset(space for space in self.hidden if self.hides(space, (0, -36)))

    @cached_property
    def frame(self) -> QRectF:
        """The whole board. It is the same from every side, so that turning does not rescale it."""
        columns, rows = self.volcano.size
        if self.above:
            half = (max(columns, rows) + 1.2) * SQUARE / 2
            return QRectF(-half - _BESIDE_MAP, -half, 2 * (half + _BESIDE_MAP), 2 * half)
        reach = (columns + rows) / 2 + 1
        across = max(reach * HALF_WIDTH, 480) + 6
        top = self.volcano.top * LEVEL_HEIGHT + _SKY
        return QRectF(-across, -top, 2 * across, top + max(reach * HALF_DEPTH, 200) + 14)

    @cached_property
    def _nearest_first(self) -> list[Space]:
        return sorted(self.ground, key=self.depth, reverse=True)


@lru_cache(maxsize=16)
def still_camera(volcano: Volcano, quarters: int, above: bool) -> Camera:
    return Camera(volcano, quarters % 4, above)
