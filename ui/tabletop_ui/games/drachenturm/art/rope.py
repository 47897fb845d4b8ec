"""Tarax's rope, his fields, and the clock that they stand for."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from tabletop_ui.games.drachenturm.art.palette import ALARM, CREAM, GOLD, INK, paint_figure, toned
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import Point, draw, ellipse, inked, moved, polyline, rounded
from tabletop_ui.kit.shapes import within

_HEMP, _TWIST = "#F6DC9C", "#B07C3C"


def paint_rope(painter: QPainter, line: QPainterPath, width: float = 5) -> None:
    inked(painter, line, _HEMP, width, width * 0.3)
    twist = QPen(QColor(_TWIST), width, Qt.PenStyle.CustomDashLine, Qt.PenCapStyle.FlatCap)
    twist.setDashPattern([0.36, 1.15])
    painter.strokePath(line, twist)


def time_colour(share: float) -> str:
    """For so much of the longest clock."""
    return "#3DB860" if share > 0.55 else "#FFA930" if share > 0.2 else ALARM


def paint_clock(painter: QPainter, at: Point, radius: float, share: float) -> None:
    """A stopwatch, coloured for the time that is left."""
    with moved(painter, *at, radius / 20):
        draw(painter, rounded(-5, -27, 10, 8, 2), GOLD, INK, 2)
        draw(painter, ellipse(0, 0, 20), GOLD, INK, 2.2)
        draw(painter, ellipse(0, 0, 16), CREAM)
        left = QPainterPath()
        left.arcTo(within(16), 90, 360 * share)
        draw(painter, left, time_colour(share))
        draw(painter, ellipse(0, 0, 16), None, INK, 1.2)


class Clock(Drawing, frozen=True):
    share: float
    radius: float

    def bounds(self) -> QRectF:
        return QRectF(-1.2 * self.radius, -1.5 * self.radius, 2.4 * self.radius, 2.7 * self.radius)

    def paint(self, painter: QPainter) -> None:
        paint_clock(painter, (0, 0), self.radius, self.share)


class FieldStone(Drawing, frozen=True):
    """One of Tarax's fields, with the time that it would leave for the rescue."""

    share: float
    is_his: bool

    def bounds(self) -> QRectF:
        return QRectF(-32, -16, 64, 50)

    def paint(self, painter: QPainter) -> None:
        toned(painter, ellipse(0, 0, 27, 11), GOLD if self.is_his else "#E4DAE0", (0, 4), 1.8)
        paint_clock(painter, (0, 14), 15 if self.is_his else 11, self.share)


class Rock(Drawing, frozen=True):
    """With the rope tied round it. The knot is at `KNOT`."""

    def bounds(self) -> QRectF:
        return QRectF(-46, -62, 94, 70)

    def paint(self, painter: QPainter) -> None:
        paint_figure(painter, "rock", scale=1.12)
        for start in (-31, -20):
            turn = polyline([(-35, start)])
            turn.quadTo(0, start / 2 - 2, *KNOT)
            paint_rope(painter, turn, 4.4)
        draw(painter, ellipse(*KNOT, 6.4), _HEMP, INK, 1.8)


KNOT: Point = (37, -21)


class Rope(Drawing, frozen=True):
    """From the origin to Tarax's hands. What is slack lies in loops on the grass."""

    to: Point
    slack: float
    """From 0, taut, to 1."""

    def bounds(self) -> QRectF:
        return QRectF(0, 0, *self.to).normalized().adjusted(-30, -30, 30, 70)

    def paint(self, painter: QPainter) -> None:
        paint_rope(painter, polyline(self._point(n / 120) for n in range(121)))

    def _point(self, share: float) -> Point:
        x, y = self.to
        hang = math.sin(math.pi * share) ** 0.6 * min(1.0, self.slack * 2.5)
        coil = share * math.tau * 3
        loop = hang * self.slack * 17
        ground = 10 - y * share
        return (
            x * share + loop * 1.3 * math.sin(coil),
            y * share + hang * ground + loop * 0.7 * math.cos(coil),
        )


class LaidRope(Drawing, frozen=True):
    """Along any line."""

    points: Sequence[Point]

    def is_passing(self) -> bool:
        return True

    def bounds(self) -> QRectF:
        return polyline(self.points).boundingRect().adjusted(-7, -7, 7, 7)

    def paint(self, painter: QPainter) -> None:
        paint_rope(painter, polyline(self.points), 6)
