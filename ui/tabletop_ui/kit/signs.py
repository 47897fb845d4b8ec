"""What shows someone who cannot read where to tap: rings, a hand, and large round buttons."""

from typing import Literal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Art, Drawing
from tabletop_ui.kit.paint import (
    Point,
    draw,
    ellipse,
    faint,
    halo,
    inked,
    linear,
    lit,
    moved,
    polygon,
    polyline,
)
from tabletop_ui.kit.shapes import within
from tabletop_ui.kit.text import write

GLEAM = "#FFC21E"
"""A gold that holds its own on a bright board."""

_GREENS = "#5CDC8C", "#22964E"
_TICK = (-22, 2), (-7, 18), (23, -17)


def hand(scale: float = 1) -> Art:
    """It points up, with its fingertip on the origin."""
    return Art("hand", scale)


def beckon(painter: QPainter, outline: QPainterPath) -> None:
    """The golden rim of whatever may be tapped."""
    halo(painter, outline, theme.LEGAL, 14, 1.1)
    draw(painter, outline, None, theme.LEGAL, 7)
    draw(painter, outline, None, theme.LIGHT, 2.5)


def paint_tick(painter: QPainter, at: Point, radius: float) -> None:
    """White on a green disc."""
    with moved(painter, *at, radius / 44):
        draw(painter, ellipse(0, 0, 44), linear((0, -44), (0, 44), *_GREENS), theme.OUTLINE, 5)
        draw(painter, polyline(_TICK), None, theme.WHITE, 12)


def paint_chevron(painter: QPainter, colour: str, size: float) -> None:
    """One of a row that shows the way. It points along the x axis."""
    with moved(painter, scale=size / 11):
        inked(painter, polyline([(-6, -11), (6, 0), (-6, 11)]), colour, 6.4, 2)


def paint_numeral(painter: QPainter, at: Point, radius: float, number: int, fill: str) -> None:
    """Dark on a disc, which must be of a light colour."""
    with moved(painter, *at, radius / 14):
        draw(painter, ellipse(0, 0, 14), fill, theme.OUTLINE, 2.2)
        write(painter, (0, 0), str(number), theme.font(20, bold=True), theme.OUTLINE, "centre")


class Ring(Drawing, frozen=True):
    """Round a place that is waiting for something."""

    across: float
    down: float
    width: float
    colour: str = GLEAM
    wash: float = 0.15
    """How much it pales what is inside it."""

    def _glow(self) -> float:
        return min(18, 3 * self.width)

    def bounds(self) -> QRectF:
        return within(self.across + self._glow() + 1, self.down + self._glow() + 1)

    def paint(self, painter: QPainter) -> None:
        ring = ellipse(0, 0, self.across, self.down)
        halo(painter, ring, self.colour, self._glow(), 1)
        draw(painter, ring, faint(theme.LIGHT, self.wash))
        inked(painter, ring, self.colour, self.width, self.width / 4)
        draw(painter, ring, None, lit(self.colour, 0.8), self.width / 3)


class RoundButton(Drawing, frozen=True):
    """A tick to finish, or an arrow to start."""

    sign: Literal["tick", "go"]
    radius: float

    def bounds(self) -> QRectF:
        return within(1.4 * self.radius)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.radius / 50, self.radius / 50)
        beckon(painter, ellipse(0, 0, 50))
        draw(painter, ellipse(0, 0, 46), linear((0, -46), (0, 46), *_GREENS), theme.OUTLINE, 2)
        if self.sign == "tick":
            draw(painter, polyline(_TICK), None, theme.WHITE, 12)
        else:
            draw(painter, polygon([(-12, -21), (24, 0), (-12, 21)]), theme.WHITE, theme.WHITE, 7)
