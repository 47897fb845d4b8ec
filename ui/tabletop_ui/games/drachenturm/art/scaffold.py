"""The scaffold's pieces from the side: levels, markings and companions."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.games.drachenturm.tiles import Colour
from tabletop_ui.games.drachenturm.art.palette import (
    COMPANIONS,
    CREAM,
    DARK_WOOD,
    INK,
    WOOD,
    paint_emblem,
    paint_figure,
    toned,
)
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    Point,
    dashed,
    draw,
    ellipse,
    faint,
    lit,
    polygon,
    polyline,
    rounded,
)

LEVEL_WIDTH = 264
MARKINGS: tuple[Point, ...] = ((-31, -3), (31, -3), (93, 3), (-93, 3))
"""From the middle of a level, clockwise from the back left."""

_HALF = LEVEL_WIDTH / 2


def paint_companion(painter: QPainter, colour: Colour) -> None:
    paint_figure(painter, f"companion-{colour}")
    paint_emblem(painter, colour, (-0.5, -19.5), 7.5)


def paint_level(painter: QPainter, markings: tuple[Colour, ...] = ()) -> None:
    top = polygon([(12 - _HALF, -9), (_HALF - 12, -9), (_HALF, 9), (-_HALF, 9)])
    draw(painter, top, lit(WOOD, 0.3))
    for joint in range(-4, 5):
        x = joint * LEVEL_WIDTH / 10
        draw(painter, polyline([(x * 0.91, -9), (x, 9)]), None, faint(DARK_WOOD, 0.6), 1.2)
    draw(painter, top, None, INK, 2)
    toned(painter, rounded(-_HALF - 1, 8, LEVEL_WIDTH + 2, 10, 3), WOOD, (0, 3.5))
    for x in (-122, -62, 0, 62, 122):
        draw(painter, ellipse(x, 12.5, 1.4), INK)
    for colour, (x, y) in zip(markings, MARKINGS, strict=False):
        draw(painter, ellipse(x, y * 0.6, 21, 5.4), COMPANIONS[colour], INK, 1.2)


class Companion(Drawing, frozen=True):
    """He stands on the origin, with his hands up to hold the next level."""

    colour: Colour
    scale: float = 1

    def bounds(self) -> QRectF:
        return QRectF(-27 * self.scale, -71 * self.scale, 54 * self.scale, 74 * self.scale)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale, self.scale)
        paint_companion(painter, self.colour)


class Level(Drawing, frozen=True):
    markings: tuple[Colour, ...] = ()
    scale: float = 1

    def bounds(self) -> QRectF:
        reach = (_HALF + 4) * self.scale
        return QRectF(-reach, -12 * self.scale, 2 * reach, 33 * self.scale)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale, self.scale)
        paint_level(painter, self.markings)


class MissingCompanion(Drawing, frozen=True):
    """Over a free marking: who is wanted there."""

    colour: Colour

    def bounds(self) -> QRectF:
        return QRectF(-24, -62, 48, 64)

    def paint(self, painter: QPainter) -> None:
        colour = COMPANIONS[self.colour]
        pin = ellipse(0, -38, 20).united(polygon([(-11, -23), (11, -23), (0, -4)]))
        draw(painter, pin, CREAM)
        draw(painter, ellipse(0, -38, 16.5), colour)
        draw(painter, pin, None, INK, 1.8)
        paint_emblem(painter, self.colour, (0, -38), 11)


class MissingLevel(Drawing, frozen=True):
    """Where a level is still to go."""

    is_next: bool

    def bounds(self) -> QRectF:
        return QRectF(-_HALF - 4, -12, LEVEL_WIDTH + 8, 34)

    def paint(self, painter: QPainter) -> None:
        outline = rounded(-_HALF, -4, LEVEL_WIDTH, 21, 6)
        draw(painter, outline, faint(CREAM, 0.6 if self.is_next else 0.16))
        dashed(painter, outline, INK if self.is_next else faint(CREAM, 0.85), 2.2)


class Bracket(Drawing, frozen=True):
    """The beam in the tower's wall on which the first level's near end rests."""

    def bounds(self) -> QRectF:
        return QRectF(-8, -4, 62, 54)

    def paint(self, painter: QPainter) -> None:
        toned(painter, polygon([(-3, 36), (32, 4), (44, 4), (-2, 47)]), DARK_WOOD, (0, 3))
        toned(painter, rounded(-5, -1, 56, 10, 3), DARK_WOOD, (0, 3))
