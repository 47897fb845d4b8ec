"""A tile's two faces, as drawings."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from tabletop.games.dragon_hunters.tiles import census
from tabletop_ui.games.dragon_hunters.tile_art.geometry import shape
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import draw, rounded_rect

_GROUND = {
    "field": "#7FA845",
    "city": "#C9A468",
    "road": "#F0E6C8",
    "forest": "#1F4A33",
    "cloister": "#B5603F",
    "machine": "#7A5634",
}


class TileArt(Drawing, frozen=True):
    tile: str
    turns: int
    variety: int = 0

    def bounds(self) -> QRectF:
        return QRectF(-50.6, -50.6, 101.2, 101.2)

    def paint(self, painter: QPainter) -> None:
        draw(painter, rounded_rect(self.bounds(), 0), _GROUND["field"])
        for index, segment in enumerate(census()[self.tile].segments):
            draw(painter, shape(self.tile, self.turns, index), _GROUND[segment.kind])


class TileBack(Drawing, frozen=True):
    def bounds(self) -> QRectF:
        return QRectF(-50, -50, 100, 100)

    def paint(self, painter: QPainter) -> None:
        draw(painter, rounded_rect(self.bounds(), 4), "#5A2A32")
