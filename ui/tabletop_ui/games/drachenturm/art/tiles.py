"""The building tiles, face down, face up and on the turn."""

import math

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.games.drachenturm.tiles import Tile
from tabletop_ui.games.drachenturm.art.palette import (
    COMPANIONS,
    CREAM,
    DARK_WOOD,
    DUSK,
    GOLD,
    INK,
    paint_emblem,
    paint_figure,
)
from tabletop_ui.games.drachenturm.art.scaffold import paint_companion, paint_level
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import (
    dashed,
    draw,
    ellipse,
    faint,
    halo,
    linear,
    lit,
    mix,
    moved,
    radial,
    rounded,
)
from tabletop_ui.kit.shapes import mirrored, star, within
from tabletop_ui.kit.signs import paint_tick

SIZE = 80

_HALF = SIZE / 2
_BATTLEMENTS = ((-17, -25), (-9, -25), (-9, -19), (-4, -19), (-4, -25))
_LEFT_OF_TOWER = ((-15, 25), (-11, -8), (-17, -13), *_BATTLEMENTS)


class TileArt(Drawing, frozen=True):
    face: Tile | None = None
    """None is the back."""
    glowing: bool = False
    scale: float = 1
    width: float = 1
    """How much of its width shows, as it turns."""

    def is_passing(self) -> bool:
        return self.width != 1

    def bounds(self) -> QRectF:
        return within((_HALF + 13) * self.scale)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale * max(self.width, 0.04), self.scale)
        card = rounded(-_HALF, -_HALF - 2, SIZE, SIZE, 12)
        edge = rounded(-_HALF, -_HALF + 3, SIZE, SIZE, 12)
        if self.glowing:
            halo(painter, card.united(edge), "#FFB820", 10, 1.5)
        else:
            halo(painter, edge.translated(0, 1), DUSK, 5, 0.4)
        draw(painter, edge, "#B89A78", INK, 2)
        draw(painter, card, theme.LEGAL if self.glowing else CREAM, INK, 2)
        painter.translate(0, -2)
        if self.face is None:
            _paint_back(painter)
        else:
            _paint_face(painter, self.face)


def turning(before: TileArt, after: TileArt, progress: float) -> TileArt:
    side = before if progress < 0.5 else after
    scale = before.scale + (after.scale - before.scale) * progress
    return TileArt(side.face, side.glowing, scale, abs(math.cos(math.pi * progress)))


def _paint_ground(painter: QPainter, colour: str) -> None:
    field = rounded(4.5 - _HALF, 4.5 - _HALF, SIZE - 9, SIZE - 9, 8.5)
    draw(painter, field, radial((0, 0), 52, lit(colour, 0.85), lit(colour, 0.55), colour))


def _paint_back(painter: QPainter) -> None:
    field = rounded(4.5 - _HALF, 4.5 - _HALF, SIZE - 9, SIZE - 9, 8.5)
    draw(painter, field, linear((0, -_HALF), (0, _HALF), "#5A4AB0", "#8A5CC0", "#C874B4"))
    tower = mirrored(_LEFT_OF_TOWER)
    draw(painter, tower, linear((-14, 0), (16, 0), "#FFEFB0", GOLD, "#E0A040"), INK, 1.6)
    draw(painter, rounded(-5, 11, 10, 14, 4), "#53386B")
    draw(painter, rounded(-2.5, -6, 5, 9, 2.5), "#53386B")
    for x, y, size in ((-26, -20, 5), (26, -4, 5.5), (-25, 12, 3.5), (25, -26, 3), (26, 23, 3)):
        with moved(painter, x, y, size):
            draw(painter, star(4, 0.34), faint(CREAM, 0.9))


def _paint_face(painter: QPainter, tile: Tile) -> None:
    match tile:
        case "dragon":
            _paint_ground(painter, "#FF7A2E")
            paint_figure(painter, "tarax-head", (3.5, 6), 0.78)
        case "joker":
            _paint_ground(painter, "#FF9CC8")
            paint_figure(painter, "joker", (0, -3), 0.88)
            for place, (colour, paint) in enumerate(COMPANIONS.items()):
                at = (place - 2) * 13.5, 26
                paint_emblem(painter, colour, at, 6, mix(paint, DUSK, 0.2))
        case "level":
            _paint_ground(painter, "#7CC8E8")
            for x in (-24, 17):
                draw(painter, rounded(x, 0, 7, 31, 2), DARK_WOOD, INK, 1.5)
            with moved(painter, 0, -4, 0.265, squash=3.2):
                paint_level(painter)
            draw(painter, mirrored([(0, -33), (11, -22), (5, -22), (5, -16)]), GOLD, INK, 1.5)
        case _:
            _paint_ground(painter, COMPANIONS[tile])
            with moved(painter, 0, 33, 0.96):
                paint_companion(painter, tile)


class EmptySquare(Drawing, frozen=True):
    """Where a tile lay, which helps to find the others again."""

    def bounds(self) -> QRectF:
        return QRectF(-_HALF, -_HALF, SIZE, SIZE)

    def paint(self, painter: QPainter) -> None:
        dashed(painter, rounded(5 - _HALF, 5 - _HALF, SIZE - 10, SIZE - 10, 10), faint(INK, 0.2), 2)


class Verdict(Drawing, frozen=True):
    """On a turned tile's corner: a tick if it can be used, or else an eye, for remembering it."""

    is_used: bool

    def bounds(self) -> QRectF:
        return within(20)

    def paint(self, painter: QPainter) -> None:
        if self.is_used:
            paint_tick(painter, (0, 0), 17)
        else:
            draw(painter, ellipse(0, 0, 17), "#5A4AB0", INK, 2)
            draw(painter, ellipse(0, 0, 12, 7.5), CREAM)
            draw(painter, ellipse(0, 0, 5), INK)
            draw(painter, ellipse(-1.6, -1.6, 1.6), CREAM)
