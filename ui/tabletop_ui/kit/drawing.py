"""Drawings: pictures as values. Equal drawings share one pixmap for each resolution."""

import math
from collections import OrderedDict
from typing import ClassVar

from msgspec import Struct
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from tabletop.engine.players import Colour
from tabletop_ui.kit import theme
from tabletop_ui.kit.art import art_bounds, paint_art
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import (
    Point,
    draw,
    drop_shadow,
    faint,
    glow,
    ground_shadow,
    painting,
    rounded_rect,
)
from tabletop_ui.kit.shapes import scaled_box
from tabletop_ui.kit.text import fitted, width_of, write

_CACHE_PIXELS = 28_000_000
_LARGEST_PIXMAP = 9_000_000


class Drawing(Struct, frozen=True):
    """Its fields are all that its looks depend on."""

    adds_light: ClassVar[bool] = False
    keeps_its_size: ClassVar[bool] = False
    """Whether its units are the screen's at any zoom, as a label's should be."""

    def bounds(self) -> QRectF:
        raise NotImplementedError

    def paint(self, painter: QPainter) -> None:
        raise NotImplementedError

    def is_passing(self) -> bool:
        """Whether it is one frame of an animation, and so not worth keeping."""
        return False


class Raster(Struct, frozen=True):
    pixmap: QPixmap
    left: int
    top: int
    """The pixmap's corner, in its own pixels from the drawing's origin."""
    resolution: float

    @property
    def pixels(self) -> int:
        return self.pixmap.width() * self.pixmap.height()


class _Rasters:
    """The most recently used, up to a budget of pixels."""

    def __init__(self) -> None:
        self._kept: OrderedDict[tuple[Drawing, float], Raster] = OrderedDict()
        self._pixels = 0

    def get(self, drawing: Drawing, resolution: float) -> Raster:
        key = drawing, resolution
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        raster = _paint(drawing, resolution)
        if not drawing.is_passing():
            self._kept[key] = raster
            self._pixels += raster.pixels
            while self._pixels > _CACHE_PIXELS:
                self._pixels -= self._kept.popitem(last=False)[1].pixels
        return raster


def _paint(drawing: Drawing, resolution: float) -> Raster:
    bounds = drawing.bounds()
    resolution = min(resolution, math.sqrt(_LARGEST_PIXMAP / (bounds.width() * bounds.height())))
    pixels = QRectF(bounds.topLeft() * resolution, bounds.size() * resolution).toAlignedRect()
    pixmap = QPixmap(pixels.size())
    pixmap.fill(Qt.GlobalColor.transparent)
    with painting(pixmap) as painter:
        painter.translate(-pixels.topLeft())
        painter.scale(resolution, resolution)
        drawing.paint(painter)
    return Raster(pixmap, pixels.left(), pixels.top(), resolution)


rasterise = _Rasters().get
"""A drawing as pixels, `resolution` of them to each of its units."""


def stamp(painter: QPainter, drawing: Drawing, at: Point, scale: float = 1) -> None:
    """Paint a drawing on a widget, from its shared pixmap."""
    ratio = painter.device().devicePixelRatioF()
    raster = rasterise(drawing, scale * ratio)
    unit = scale / raster.resolution
    origin = QPointF(round(at[0] * ratio), round(at[1] * ratio)) / ratio
    corner = origin + QPointF(raster.left, raster.top) * unit
    source = QRectF(raster.pixmap.rect())
    painter.drawPixmap(QRectF(corner, source.size() * unit), raster.pixmap, source)


class Art(Drawing, frozen=True):
    """A figure from the resources, as it is."""

    name: str
    scale: float = 1

    def bounds(self) -> QRectF:
        return scaled_box(art_bounds(self.name), self.scale)

    def paint(self, painter: QPainter) -> None:
        painter.scale(self.scale, self.scale)
        paint_art(painter, self.name)


class Glow(Drawing, frozen=True):
    adds_light: ClassVar[bool] = True

    colour: str
    radius: float
    power: float
    squash: float = 1

    def bounds(self) -> QRectF:
        down = self.radius * self.squash
        return QRectF(-self.radius, -down, 2 * self.radius, 2 * down)

    def paint(self, painter: QPainter) -> None:
        glow(painter, (0, 0), self.radius, self.colour, self.power, self.squash)


class Shadow(Drawing, frozen=True):
    """On the ground under something that may leave it."""

    radius: float

    def bounds(self) -> QRectF:
        return QRectF(-self.radius, -self.radius / 2, 2 * self.radius, self.radius)

    def paint(self, painter: QPainter) -> None:
        ground_shadow(painter, (0, 0), self.radius, 0.85)


class Tag(Drawing, frozen=True):
    """A few words beside a player's mark: a name under a piece, or points floating up."""

    text: str
    colour: Colour
    size: int = 14
    note: str = ""

    def _words(self) -> str:
        words = fitted(self.text, theme.font(self.size, bold=True), self.size * 8)
        return f"{words} · {self.note}" if self.note else words

    def _box(self) -> QRectF:
        width = width_of(self._words(), theme.font(self.size, bold=True)) + self.size * 2.8
        return QRectF(-width / 2, -self.size * 0.92, width, self.size * 1.84)

    def bounds(self) -> QRectF:
        return self._box().adjusted(-6, -6, 6, 8)

    def paint(self, painter: QPainter) -> None:
        box = self._box()
        plate = rounded_rect(box, box.height() / 2)
        drop_shadow(painter, plate, 5, 0.5)
        draw(painter, plate, faint(theme.TABLE, 0.94), theme.LIVERIES[self.colour].colour)
        paint_mark(painter, self.colour, (box.left() + self.size * 1.08, 0), self.size * 0.38)
        font = theme.font(self.size, bold=True)
        write(painter, (box.left() + self.size * 1.92, 0), self._words(), font)
