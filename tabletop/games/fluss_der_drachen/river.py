"""The board: a round harbour, a winding river and five moorings. In millimetres, with y down.

A place on the water is also known by its *reach*: how far along the river it is from the middle
of the harbour.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import atan2, cos, dist, sin, tau
from typing import NamedTuple

from tabletop.games.fluss_der_drachen.pieces import LANDSCAPES, Landscape

Point = tuple[float, float]

WIDTH, HEIGHT = 720, 480
HALF_WIDTH = 29
"""From the middle of the river to either bank."""
HARBOUR = (92, 386)
HARBOUR_RADIUS = 56
PEBBLES_RADIUS = 34
"""The pebbles are the part of the river bed that is this near to a mooring."""
HULL_HALF_LENGTH, HULL_RADIUS = 10, 12
"""The hull is a capsule round the mast: 44 long and 24 wide."""
STRIDE = 6
"""The distance between the points of `COURSE`."""

LANDS: dict[Landscape, tuple[int, int]] = {
    "meadow": (186, 304),
    "autumn": (94, 150),
    "mountains": (440, 130),
    "forest": (504, 288),
    "steppe": (654, 182),
}
"""The middle of each landscape, where its dragons stand."""
LAND_RADIUS = 54
PADS = {"bottom": (350, 440), "left": (40, 262), "top": (400, 36), "right": (680, 340)}
"""Dry ground for a die pad at each edge."""
PAD_RADIUS = 32

_BENDS: tuple[Point, ...] = (
    HARBOUR,
    (170, 398),
    (245, 378),
    (279, 312),
    (248, 244),
    (194, 194),
    (186, 124),
    (240, 78),
    (312, 98),
    (358, 168),
    (388, 258),
    (428, 344),
    (502, 382),
    (578, 352),
    (600, 282),
    (566, 212),
    (562, 136),
    (608, 84),
    (664, 72),
)
_FIRST_MOORING, _BETWEEN_MOORINGS = 126, 276


def _curve(bends: Sequence[Point], pieces: int = 32) -> Iterator[Point]:
    """A Catmull-Rom spline through the bends."""
    padded = (bends[0], *bends, bends[-1])
    for index in range(len(bends) - 1):
        xs, ys = zip(*padded[index : index + 4], strict=True)
        for piece in range(pieces):
            yield _blend(xs, piece / pieces), _blend(ys, piece / pieces)
    yield bends[-1]


def _blend(knots: Sequence[float], t: float) -> float:
    a, b, c, d = knots
    return b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2


def _paced(curve: Iterator[Point]) -> Iterator[Point]:
    """A point at every stride along the curve."""
    ahead = 0.0
    for (x0, y0), (x1, y1) in pairwise(curve):
        length = dist((x0, y0), (x1, y1))
        while ahead < length:
            yield x0 + (x1 - x0) * ahead / length, y0 + (y1 - y0) * ahead / length
            ahead += STRIDE
        ahead -= length


COURSE: tuple[Point, ...] = tuple(_paced(_curve(_BENDS)))
"""The middle of the river, from the harbour to its far end."""
LENGTH = STRIDE * (len(COURSE) - 1)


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
    """How far the point is from the shore. It is negative on land."""
    in_river = HALF_WIDTH - dist(point, point_at(reach_of(point)))
    return max(in_river, HARBOUR_RADIUS - dist(point, HARBOUR))


class Mooring(NamedTuple):
    reach: int
    at: tuple[int, int]
    """The middle of its pebbles, in whole millimetres so that the rules need no fractions."""


def _mooring(number: int) -> Mooring:
    reach = _FIRST_MOORING + number * _BETWEEN_MOORINGS
    x, y = point_at(reach)
    return Mooring(reach, (round(x), round(y)))


MOORINGS = {landscape: _mooring(number) for number, landscape in enumerate(LANDSCAPES)}


def _bank(aside: float) -> list[Point]:
    points = (point_at(reach, aside) for reach in range(0, LENGTH + 1, STRIDE))
    return [point for point in points if dist(point, HARBOUR) > HARBOUR_RADIUS]


def _arc(centre: Point, radius: float, start: Point, end: Point) -> list[Point]:
    """The points strictly between `start` and `end`, going clockwise."""
    x, y = centre
    first = atan2(start[1] - y, start[0] - x)
    sweep = (atan2(end[1] - y, end[0] - x) - first) % tau
    count = round(sweep * radius / STRIDE)
    angles = (first + sweep * step / count for step in range(1, count))
    return [(x + radius * cos(angle), y + radius * sin(angle)) for angle in angles]


def _shore() -> tuple[Point, ...]:
    left, right = _bank(-HALF_WIDTH), _bank(HALF_WIDTH)
    return (
        *left,
        *_arc(COURSE[-1], HALF_WIDTH, left[-1], right[-1]),
        *reversed(right),
        *_arc(HARBOUR, HARBOUR_RADIUS, right[0], left[0]),
    )


SHORE = _shore()
"""The water's edge as one closed outline, clockwise."""
