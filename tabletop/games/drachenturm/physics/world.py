"""The space that everything moves in, and what may touch what."""

from itertools import pairwise
from math import exp

import pymunk

from tabletop.engine.motion import SECOND
from tabletop.games.drachenturm.tower import DRAG, FLOORS, WALL_RADIUS

STRIDE = 4
STEP = STRIDE / SECOND
_SUBSTEPS = 2
"""At full speed a blade then moves a fifth of the way to her middle, so it cannot pass her."""

_SCENERY, _PRINCESS, _BLADE = (1 << bit for bit in range(3))

PRINCESS = pymunk.ShapeFilter(categories=_PRINCESS, mask=_SCENERY | _BLADE)
BLADE = pymunk.ShapeFilter(categories=_BLADE, mask=_PRINCESS)
"""Sliders pass each other, so that nobody is ever in another's way."""
IN_THE_AIR = pymunk.ShapeFilter(categories=0, mask=0)
_FIXED = pymunk.ShapeFilter(categories=_SCENERY)


class World:
    """It holds the walls and pillars of one floor at a time."""

    def __init__(self, storey: int) -> None:
        self.space = pymunk.Space()
        self.space.damping = exp(-DRAG)
        self.space.iterations = 20
        self._scenery: list[pymunk.Shape] = []
        self.furnish(storey)

    def furnish(self, storey: int) -> None:
        floor, fixed = FLOORS[storey], self.space.static_body
        self.space.remove(*self._scenery)
        self._scenery = [
            *(pymunk.Circle(fixed, solid.radius, solid.centre) for solid in floor.solids),
            *(pymunk.Segment(fixed, *ends, WALL_RADIUS) for ends in pairwise(floor.wall)),
        ]
        for shape in self._scenery:
            shape.filter, shape.elasticity = _FIXED, 0.6
        self.space.add(*self._scenery)

    def step(self) -> None:
        for _ in range(_SUBSTEPS):
            self.space.step(STEP / _SUBSTEPS)
