"""The board: a round harbour, a winding river and five moorings. In millimetres, with y down.

A place on the water is also known by its *reach*: how far along the river it is from the middle
of the harbour.
"""

from collections.abc import Iterator
from math import atan2, cos, dist, radians, sin, tau
from typing import NamedTuple

from tabletop.games.fluss_der_drachen.pieces import LANDSCAPES

Point = tuple[float, float]

WIDTH, HEIGHT = 740, 320
HALF_WIDTH = 28
"""From the middle of the river to either bank."""
HARBOUR = (65, 203)
HARBOUR_RADIUS = 52
PEBBLES_RADIUS = 30
"""The pebbles are the part of the river bed that is this near to a mooring."""
HULL_HALF_LENGTH, HULL_RADIUS = 10, 12
"""The hull is a capsule round the mast: 44 long and 24 wide."""
STRIDE = 4
"""The distance between the points of `COURSE`."""

_FIRST_BEND = 28
"""The reach at which the river starts to wind."""
_BETWEEN_MOORINGS = 152
_SWING = radians(75)
"""How far it heads away from due east, between one bend and the next."""
_TAIL = 52
"""How far it goes on beyond the last mooring."""


def _course() -> Iterator[Point]:
    """Arcs that turn left and right by turns, with a mooring at the tip of each."""
    x: float = HARBOUR[0]
    y: float = HARBOUR[1]
    for reach in range(0, LENGTH + 1, STRIDE):
        yield x, y
        bends = max(reach + STRIDE / 2 - _FIRST_BEND, 0) / _BETWEEN_MOORINGS
        heading = _SWING * (1 - 2 * abs((bends - 0.5) % 2 - 1))
        x, y = x + STRIDE * cos(heading), y + STRIDE * sin(heading)


LENGTH = _FIRST_BEND + len(LANDSCAPES) * _BETWEEN_MOORINGS + _TAIL
COURSE: tuple[Point, ...] = tuple(_course())
"""The middle of the river, from the harbour to its far end."""


def _stride_at(reach: float) -> tuple[Point, Point, float]:
    strides = min(max(reach, 0), LENGTH) / STRIDE
    index = min(int(strides), len(COURSE) - 2)
    return COURSE[index], COURSE[index + 1], strides - index


def point_at(reach: float, aside: float = 0) -> Point:
    """The middle of the river there, or so far to the right of it, facing from the harbour."""
    (x0, y0), (x1, y1), part = _stride_at(reach)
    dx, dy, side = x1 - x0, y1 - y0, aside / STRIDE
    return x0 + dx * part - dy * side, y0 + dy * part + dx * side


def heading_at(reach: float) -> float:
    """The way that the river runs there, away from the harbour, in radians."""
    (x0, y0), (x1, y1), _ = _stride_at(reach)
    return atan2(y1 - y0, x1 - x0)


def reach_of(point: Point) -> float:
    """How far along the river the nearest part of its middle is."""
    coarse = min(range(0, len(COURSE), 6), key=lambda index: dist(COURSE[index], point))
    near = range(max(coarse - 5, 0), min(coarse + 6, len(COURSE)))
    reach = STRIDE * min(near, key=lambda index: dist(COURSE[index], point))
    (x, y), heading = point_at(reach), heading_at(reach)
    beyond = (point[0] - x) * cos(heading) + (point[1] - y) * sin(heading)
    return min(max(reach + beyond, 0), LENGTH)


def clearance(point: Point) -> float:
    """How far the point is from the shore, at least. It is negative on land."""
    in_river = HALF_WIDTH - dist(point, point_at(reach_of(point)))
    return max(in_river, HARBOUR_RADIUS - dist(point, HARBOUR))


class Mooring(NamedTuple):
    reach: int
    at: tuple[int, int]
    """The middle of its pebbles, in whole millimetres so that the rules need no fractions."""


def _mooring(number: int) -> Mooring:
    reach = _FIRST_BEND + (number + 1) * _BETWEEN_MOORINGS
    x, y = point_at(reach)
    return Mooring(reach, (round(x), round(y)))


MOORINGS = {landscape: _mooring(number) for number, landscape in enumerate(LANDSCAPES)}


def _arc(centre: Point, radius: float, start: Point, end: Point) -> list[Point]:
    """The points strictly between `start` and `end`, going clockwise."""
    x, y = centre
    first = atan2(start[1] - y, start[0] - x)
    sweep = (atan2(end[1] - y, end[0] - x) - first) % tau
    count = round(sweep * radius / STRIDE)
    angles = (first + sweep * step / count for step in range(1, count))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def shore(inland: float = 0) -> tuple[Point, ...]:
    """The water's edge, or a line so far back from it, as one closed outline going clockwise."""
    half_width, radius = HALF_WIDTH + inland, HARBOUR_RADIUS + inland

    def bank(aside: float) -> list[Point]:
        points = (point_at(reach, aside) for reach in range(0, LENGTH + 1, STRIDE))
        return [point for point in points if dist(point, HARBOUR) > radius]

    left, right = bank(-half_width), bank(half_width)
    far_end = _arc(COURSE[-1], half_width, left[-1], right[-1])
    return (*left, *far_end, *reversed(right), *_arc(HARBOUR, radius, right[0], left[0]))


SHORE = shore()
