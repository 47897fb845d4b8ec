"""Plane figures, in millimetres, with y running down the screen."""

from math import cos, dist, radians, sin
from typing import NamedTuple

Point = tuple[float, float]


class Disc(NamedTuple):
    x: float
    y: float
    radius: float

    @property
    def centre(self) -> Point:
        return self.x, self.y

    def depth(self, point: Point) -> float:
        """How far inside the rim the point is. Outside, it is negative."""
        return self.radius - dist(point, (self.x, self.y))


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def depth(self, point: Point) -> float:
        """How far inside the nearest side the point is. Outside, it is negative."""
        x, y = point
        return min(x - self.left, self.right - x, y - self.top, self.bottom - y)


def polar(radius: float, degrees: float) -> Point:
    """The point so far from the origin, so many degrees clockwise from the right."""
    return radius * cos(radians(degrees)), radius * sin(radians(degrees))


def arc(radius: float, first: float, last: float, pieces: int) -> tuple[Point, ...]:
    """The corners of a line that follows a circle round the origin, between two angles."""
    return tuple(polar(radius, first + (last - first) * n / pieces) for n in range(pieces + 1))
