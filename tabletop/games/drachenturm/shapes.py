"""Plane figures, in millimetres, with y running down the screen."""

from math import cos, dist, hypot, radians, sin, tau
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

    def rim(self, point: Point) -> tuple[Point, Point]:
        """The nearest point of the rim, and the way out there."""
        out = heading(self.centre, point)
        return along(self.centre, out, self.radius), out

    def outline(self, margin: float, spacing: float) -> list[Point]:
        """Points all round it, so far outside and about so far apart."""
        radius = self.radius + margin
        corners = arc(radius, 0, 360, round(tau * radius / spacing))[1:]
        return [(self.x + x, self.y + y) for x, y in corners]


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    def depth(self, point: Point) -> float:
        """How far inside the nearest side the point is. Outside, it is negative."""
        x, y = point
        return min(x - self.left, self.right - x, y - self.top, self.bottom - y)

    def rim(self, point: Point) -> tuple[Point, Point]:
        """The nearest point of the sides, and the way out there."""
        x, y = self.clamp(point)
        sides: tuple[tuple[Point, Point], ...] = (
            ((self.left, y), (-1, 0)),
            ((self.right, y), (1, 0)),
            ((x, self.top), (0, -1)),
            ((x, self.bottom), (0, 1)),
        )
        return min(sides, key=lambda side: dist(side[0], (x, y)))

    def outline(self, margin: float, spacing: float) -> list[Point]:
        """Points beside each side, so far outside and so far apart."""
        across = (
            self.left + n * spacing for n in range(int((self.right - self.left) / spacing) + 1)
        )
        down = (self.top + n * spacing for n in range(int((self.bottom - self.top) / spacing) + 1))
        return [
            *((x, y) for x in across for y in (self.top - margin, self.bottom + margin)),
            *((x, y) for y in down for x in (self.left - margin, self.right + margin)),
        ]

    def clamp(self, point: Point) -> Point:
        x, y = point
        return min(max(x, self.left), self.right), min(max(y, self.top), self.bottom)


def heading(start: Point, end: Point) -> Point:
    """The direction from one point to another, of length 1. To the right, if they are the same."""
    across, down = end[0] - start[0], end[1] - start[1]
    length = hypot(across, down)
    return (across / length, down / length) if length else (1, 0)


def along(start: Point, direction: Point, times: float) -> Point:
    return start[0] + direction[0] * times, start[1] + direction[1] * times


def turned(direction: Point, angle: float) -> Point:
    """The direction after turning clockwise by so many radians."""
    x, y = direction
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)


def polar(radius: float, degrees: float) -> Point:
    """The point so far from the origin, so many degrees clockwise from the right."""
    return radius * cos(radians(degrees)), radius * sin(radians(degrees))


def arc(radius: float, first: float, last: float, pieces: int) -> tuple[Point, ...]:
    """The corners of a line that follows a circle round the origin, between two angles."""
    return tuple(polar(radius, first + (last - first) * n / pieces) for n in range(pieces + 1))
