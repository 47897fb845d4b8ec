"""What a lesson draws over a game's own art: arrows, taps, and a few words."""

import cmath
import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    Point,
    draw,
    drop_shadow,
    ellipse,
    faint,
    polygon,
    polyline,
    rounded_rect,
)
from tabletop_ui.kit.text import width_of, write

_HEAD = 34
_SHAFT = 7.5
_STEPS = 24


class Swoop(Drawing, frozen=True):
    """An arrow from the origin, which swells towards its head."""

    to: Point
    bend: float
    """How far it bows to its left, as a share of its length."""

    def _outline(self) -> QPainterPath:
        end = complex(*self.to)
        control = end * complex(0.5, -2 * self.bend)
        neck = end - _HEAD * (end - control) / abs(end - control)
        left, right = [], []
        for along in (step / _STEPS for step in range(_STEPS + 1)):
            middle = 2 * along * (1 - along) * control + along**2 * neck
            way = cmath.phase((1 - 2 * along) * control + along * neck)
            aside = cmath.rect(2 + (_SHAFT - 2) * along, way - math.pi / 2)
            left.append(middle + aside)
            right.append(middle - aside)
        barb = (end - neck) * -0.62j
        corners = (*left, neck + barb, end, neck - barb, *reversed(right))
        return polygon((corner.real, corner.imag) for corner in corners)

    def bounds(self) -> QRectF:
        return self._outline().boundingRect().adjusted(-16, -16, 16, 20)

    def paint(self, painter: QPainter) -> None:
        outline = self._outline()
        drop_shadow(painter, outline, 11, 0.5)
        draw(painter, outline, None, theme.OUTLINE, 6)
        draw(painter, outline, theme.WHITE, theme.WHITE, 1)


class Ripples(Drawing, frozen=True):
    """Round a fingertip."""

    def bounds(self) -> QRectF:
        return QRectF(-40, -40, 80, 80)

    def paint(self, painter: QPainter) -> None:
        for radius, power in ((20, 0.95), (33, 0.55)):
            draw(painter, ellipse(0, 0, radius), None, faint(theme.OUTLINE, power / 2), 7)
            draw(painter, ellipse(0, 0, radius), None, faint(theme.WHITE, power), 3.5)


class Caption(Drawing, frozen=True):
    """A few words on parchment, about the origin."""

    text: str

    def _box(self) -> QRectF:
        width = width_of(self.text, theme.font(22, bold=True)) + 36
        return QRectF(-width / 2, -22, width, 44)

    def bounds(self) -> QRectF:
        return self._box().adjusted(-12, -12, 12, 16)

    def paint(self, painter: QPainter) -> None:
        plate = rounded_rect(self._box(), 22)
        drop_shadow(painter, plate, 10, 0.5)
        draw(painter, plate, theme.PARCHMENT, theme.OUTLINE, 2.5)
        write(painter, (0, 0), self.text, theme.font(22, bold=True), theme.INK, "centre")


class Ruling(Drawing, frozen=True):
    """A tick or a cross."""

    is_allowed: bool

    def bounds(self) -> QRectF:
        return QRectF(-32, -32, 64, 68)

    def paint(self, painter: QPainter) -> None:
        disc = ellipse(0, 0, 21)
        drop_shadow(painter, disc, 8, 0.5)
        draw(painter, disc, theme.GO if self.is_allowed else theme.STOP, theme.OUTLINE, 2.5)
        tick = [[(-9, 1), (-3, 8), (10, -7)]]
        cross = [[(-8, -8), (8, 8)], [(-8, 8), (8, -8)]]
        for stroke in tick if self.is_allowed else cross:
            draw(painter, polyline(stroke), None, theme.OUTLINE, 5)


class Dusk(Drawing, frozen=True):
    """Over all that lies under it, so that what comes next stands out."""

    depth: float

    def bounds(self) -> QRectF:
        return QRectF(-4000, -4000, 8000, 8000)

    def paint(self, painter: QPainter) -> None:
        painter.fillRect(self.bounds(), faint(theme.SHADE, self.depth))
