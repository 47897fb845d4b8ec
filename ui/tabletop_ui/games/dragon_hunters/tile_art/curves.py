"""Lines on a tile. A place is a complex number, x + yj, so a quarter turn is a product with 1j."""

from collections.abc import Iterable
from itertools import pairwise

from PySide6.QtGui import QPainterPath

from tabletop_ui.kit.paint import Point, polygon, polyline

Curve = tuple[complex, ...]
"""Places a few units apart."""

HALF = 50
_QUARTERS = (1 + 0j, 1j, -1 + 0j, -1j)


def turned(place: complex, turns: int) -> complex:
    return place * _QUARTERS[turns % 4]


def turned_curve(curve: Curve, turns: int) -> Curve:
    return tuple(turned(place, turns) for place in curve)


def corner(edge: int) -> complex:
    """Where an edge begins, going clockwise. North is edge 0."""
    return turned(complex(-HALF, -HALF), edge)


def port_place(port: int) -> complex:
    edge, third = divmod(port, 3)
    return turned(complex((third - 1) * HALF * 2 / 3, -HALF), edge)


def from_edge(place: complex) -> float:
    return HALF - max(abs(place.real), abs(place.imag))


def spline(*controls: complex, steps: int = 12) -> Curve:
    """Cubic Bézier curves end to end: a start, then two handles and an end for each."""
    places = [controls[0]]
    for first in range(0, len(controls) - 1, 3):
        a, b, c, d = controls[first : first + 4]
        for step in range(1, steps + 1):
            t, s = step / steps, 1 - step / steps
            places.append(a * s**3 + 3 * b * s * s * t + 3 * c * s * t * t + d * t**3)
    return tuple(places)


def normals(curve: Curve) -> Curve:
    """At each place, one unit to the right of the way the curve runs."""
    padded = (curve[0], *curve, curve[-1])
    ways = (after - before for before, after in zip(padded, padded[2:], strict=False))
    return tuple(1j * way / abs(way) for way in ways)


def evenly(curve: Curve, count: int) -> Curve:
    """The same curve, in `count` steps of one length."""
    stride = length(curve) / count
    places, ahead = [curve[0]], stride
    for start, end in pairwise(curve):
        span = abs(end - start)
        while ahead <= span and len(places) < count:
            places.append(start + (end - start) * ahead / span)
            ahead += stride
        ahead -= span
    return (*places, curve[-1])


def length(curve: Curve) -> float:
    return sum(abs(end - start) for start, end in pairwise(curve))


def point(place: complex) -> Point:
    return place.real, place.imag


def line(places: Iterable[complex]) -> QPainterPath:
    return polyline(map(point, places))


def outline(places: Iterable[complex]) -> QPainterPath:
    return polygon(map(point, places))


def band(curve: Curve, width: float) -> QPainterPath:
    sides = [(at, normal * width / 2) for at, normal in zip(curve, normals(curve), strict=True)]
    return outline([at + side for at, side in sides] + [at - side for at, side in sides[::-1]])
