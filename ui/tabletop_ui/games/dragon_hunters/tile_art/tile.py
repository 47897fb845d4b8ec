"""A tile's two faces, as drawings."""

import math
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop_ui.games.dragon_hunters.tile_art.curves import HALF
from tabletop_ui.games.dragon_hunters.tile_art.ground import paint_ground
from tabletop_ui.games.dragon_hunters.tile_art.scenery import scenery
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import paint_art
from tabletop_ui.kit.drawing import Art, Drawing, rasterise
from tabletop_ui.kit.paint import draw, faint, moved, resolution_of, rounded_rect
from tabletop_ui.kit.shapes import within

_SQUARE = QRectF(-HALF, -HALF, 2 * HALF, 2 * HALF)
_BLEED = 0.3


class TileArt(Drawing, frozen=True):
    tile: str
    turns: int
    variety: int = 0
    """From 0 to 2. It changes only the decoration."""

    def bounds(self) -> QRectF:
        return _SQUARE.adjusted(-_BLEED, -_BLEED, _BLEED, _BLEED)

    def paint(self, painter: QPainter) -> None:
        resolution = resolution_of(painter)
        # Out to whole pixels, since a half-covered one would show the table between two tiles.
        reach = math.ceil((HALF + _BLEED) * resolution) / resolution
        with moved(painter):
            painter.setClipRect(within(reach))
            paint_ground(painter, self.tile, self.turns, self.variety, resolution)
            draw(
                painter, rounded_rect(_SQUARE, 0), None, faint(theme.SHADE, 0.11), 1.6 / resolution
            )
            painter.scale(1 / resolution, 1 / resolution)
            for name, place in scenery(self.tile, self.turns, self.variety):
                raster = rasterise(_art(name), resolution)
                x, y = round(place.real * resolution), round(place.imag * resolution)
                painter.drawPixmap(x + raster.left, y + raster.top, raster.pixmap)


class TileBack(Drawing, frozen=True):
    def bounds(self) -> QRectF:
        return QRectF(_SQUARE)

    def paint(self, painter: QPainter) -> None:
        paint_art(painter, _art("back").name)


@cache
def _art(name: str) -> Art:
    return Art(f"dragon-hunters/tile/{name}")
