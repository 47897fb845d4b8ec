"""What is drawn over the floor before anyone commits: reach, paths, sight and blast areas."""

import math

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from tabletop_ui.games.dragonstrike.terrain.geometry import HALF, SQUARE
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    Point,
    draw,
    drop_shadow,
    ellipse,
    faint,
    halo,
    moved,
    polyline,
    rounded,
    rounded_rect,
)
from tabletop_ui.kit.shapes import within
from tabletop_ui.kit.text import width_of, write

FIRE = "#FFB040"
SIGHT = "#9ADCFF"
HEALTH = "#7BE39A"


class Patch(Drawing, frozen=True):
    """One square of a tinted region, outlined on the sides where the region ends."""

    colour: str
    ends: tuple[bool, ...]
    """North, east, south and west."""
    strength: float
    dotted: bool = False

    def bounds(self) -> QRectF:
        return within(HALF)

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.bounds(), faint(self.colour, self.strength))
        if self.dotted:
            draw(painter, ellipse(0, 0, 3.4), self.colour, faint(theme.OUTLINE, 0.55), 1)
        for quarter in (quarter for quarter, ends in enumerate(self.ends) if ends):
            with moved(painter):
                painter.rotate(90 * quarter)
                draw(painter, rounded(-HALF, -HALF, SQUARE, 7), faint(self.colour, 0.16))
                draw(painter, rounded(-HALF, -HALF, SQUARE, 2.4), self.colour)


class Ring(Drawing, frozen=True):
    """Round something that can be tapped, or that is in hand."""

    colour: str
    radius: float = 25

    def bounds(self) -> QRectF:
        return within(self.radius + 10)

    def paint(self, painter: QPainter) -> None:
        ring = ellipse(0, 0, self.radius)
        halo(painter, ring, self.colour, 9, 0.7)
        draw(painter, ring, None, self.colour, 2.4)


class Trail(Drawing, frozen=True):
    """A path from its first point, with what it has cost at each of the others."""

    points: tuple[Point, ...]
    costs: tuple[int, ...]

    def is_passing(self) -> bool:
        return True

    def bounds(self) -> QRectF:
        return polyline(self.points).boundingRect().adjusted(-14, -14, 14, 14)

    def paint(self, painter: QPainter) -> None:
        draw(painter, polyline(self.points), None, theme.OUTLINE, 8)
        draw(painter, polyline(self.points), None, theme.LEGAL, 4.5)
        for at, cost in zip(self.points[1:-1], self.costs, strict=False):
            _paint_count(painter, at, cost)


class Count(Drawing, frozen=True):
    number: int

    def bounds(self) -> QRectF:
        return within(13)

    def paint(self, painter: QPainter) -> None:
        _paint_count(painter, (0, 0), self.number)


def _paint_count(painter: QPainter, at: Point, number: int) -> None:
    draw(painter, ellipse(*at, 10.5), theme.LEGAL, theme.OUTLINE, 1.8)
    write(painter, at, str(number), theme.font(13, bold=True), theme.INK, "centre")


class SightLine(Drawing, frozen=True):
    """From the origin."""

    to: Point

    def is_passing(self) -> bool:
        return True

    def bounds(self) -> QRectF:
        return polyline([(0, 0), self.to]).boundingRect().adjusted(-6, -6, 6, 6)

    def paint(self, painter: QPainter) -> None:
        line = polyline([(0, 0), self.to])
        draw(painter, line, None, faint(theme.OUTLINE, 0.7), 6)
        painter.strokePath(line, QPen(QColor(theme.EMBER), 3, Qt.PenStyle.DashLine))


class Splash(Drawing, frozen=True):
    """A word or a number that floats up from where it happened."""

    text: str
    colour: str

    def _box(self) -> QRectF:
        width = math.ceil(width_of(self.text, theme.font(17, bold=True))) + 18
        return QRectF(-width / 2, -13, width, 26)

    def bounds(self) -> QRectF:
        return self._box().adjusted(-6, -6, 6, 8)

    def paint(self, painter: QPainter) -> None:
        plate = rounded_rect(self._box(), 13)
        drop_shadow(painter, plate, 5)
        draw(painter, plate, theme.TABLE, self.colour, 2)
        write(painter, (0, 0), self.text, theme.font(17, bold=True), self.colour, "centre")
