"""The volcano's spaces, seen from above."""

from random import Random

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterPath

from tabletop.engine.players import Colour
from tabletop_ui.games.lava_dragon.bricks import STUDS, brick_colour, paint_hole, weathered
from tabletop_ui.games.lava_dragon.camera import SQUARE
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import (
    draw,
    ellipse,
    faint,
    linear,
    lit,
    mix,
    moved,
    polyline,
    rounded,
    shaded,
)
from tabletop_ui.kit.text import write

_HALF = SQUARE / 2


def square(inset: float = 0) -> QPainterPath:
    """A space, about the origin."""
    half = _HALF * (1 - 2 * inset)
    return rounded(-half, -half, 2 * half, 2 * half, 4)


class MapTile(Drawing, frozen=True):
    """Height shows in its number, and in the shadows of higher neighbours."""

    space: str
    level: int
    top: int
    around: tuple[int, ...]
    """The neighbours' levels, clockwise from the one above it on the screen."""
    start: Colour | None
    hole: bool

    def bounds(self) -> QRectF:
        return QRectF(-_HALF - 1, -_HALF - 1, SQUARE + 2, SQUARE + 2)

    def paint(self, painter: QPainter) -> None:
        colour = weathered(brick_colour(self.level, self.top), Random(self.space))
        if self.start:
            colour = mix(colour, shaded(theme.LIVERIES[self.start].colour, 0.35), 0.85)
        face = linear((-_HALF, -_HALF), (_HALF, _HALF), lit(colour, 0.12), colour)
        draw(painter, square(), face, shaded(colour, 0.7), 1.2)
        if self.start:
            rim = lit(theme.LIVERIES[self.start].colour, 0.6)
            paint_mark(painter, self.start, (0, 0), 16, outline=rim)
        else:
            for x, y in ((u * SQUARE, v * SQUARE) for u, v in STUDS):
                draw(painter, ellipse(x + 2, y + 2.5, 9), faint(theme.SHADE, 0.35))
                draw(painter, ellipse(x, y, 9), lit(colour, 0.1), lit(colour, 0.35), 0.9)
        if self.hole:
            paint_hole(painter, 8)
        for quarter, beside in enumerate(self.around):
            with moved(painter):
                painter.rotate(90 * quarter)
                self._paint_edge(painter, beside - self.level)
        corner = 12 - _HALF
        badge = theme.LEGAL if self.level == self.top else faint(theme.TABLE, 0.8)
        draw(painter, ellipse(corner, corner, 9.5), badge)
        ink = theme.INK if self.level == self.top else theme.TEXT
        write(painter, (corner, corner), str(self.level), theme.font(13, bold=True), ink, "centre")

    def _paint_edge(self, painter: QPainter, rise: int) -> None:
        if rise > 0:
            reach = min(26, 11 * rise)
            dusk = faint(theme.SHADE, min(0.85, 0.35 + 0.2 * rise)), faint(theme.SHADE, 0)
            fill = linear((0, -_HALF), (0, reach - _HALF), *dusk)
            draw(painter, rounded(-_HALF, -_HALF, SQUARE, reach), fill)
        elif rise < 0:
            lip = polyline([(3 - _HALF, 1.5 - _HALF), (_HALF - 3, 1.5 - _HALF)])
            draw(painter, lip, None, faint(theme.LIGHT, 0.5), 2)
