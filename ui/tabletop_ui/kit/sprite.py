"""A drawing on a scene."""

from collections.abc import Hashable, Iterator
from zlib import crc32

from msgspec import Struct
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsPixmapItem, QStyleOptionGraphicsItem, QWidget

from tabletop_ui.kit.drawing import Drawing, rasterise


class Placed(Struct, frozen=True):
    """What a scene wants under one key: a drawing, and where."""

    drawing: Drawing
    x: float = 0
    y: float = 0
    z: float = 0
    opacity: float = 1
    turn: float = 0
    """Clockwise about its origin, in degrees. The pixmap is turned, so nothing is painted anew."""
    size: float = 1
    """Likewise, for something that shrinks or swells for a moment."""


Sprites = Iterator[tuple[Hashable, Placed]]
"""A part of what a scene wants, key by key."""


class Sprite(QGraphicsPixmapItem):
    """A shared pixmap at the view's own resolution, so that painting it is a plain copy."""

    def __init__(self, key: Hashable) -> None:
        super().__init__()
        # Qt stacks equals in the order they were added, which would make a picture depend on the
        # way that led to it.
        self._tie_break = crc32(repr(key).encode()) / 2**32 / 10_000
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)
        self.placed: Placed | None = None
        self._resolution = self._unit = 0.0

    def put(self, placed: Placed, resolution: float) -> None:
        """With no resolution yet, it only remembers."""
        before, self.placed = self.placed, placed
        if not resolution or (placed == before and resolution == self._resolution):
            return
        if self._resolution:
            self._wipe()
        if before is None or placed.drawing != before.drawing or resolution != self._resolution:
            is_fixed = placed.drawing.keeps_its_size
            self.setFlag(self.GraphicsItemFlag.ItemIgnoresTransformations, is_fixed)
            raster = rasterise(placed.drawing, self._pixel_ratio() if is_fixed else resolution)
            self.setPixmap(raster.pixmap)
            self.setOffset(raster.left, raster.top)
            self._resolution, self._unit = resolution, 1 / raster.resolution
        # On whole pixels the copy stays sharp.
        x, y = (round(axis * resolution) / resolution for axis in (placed.x, placed.y))
        self.setPos(x, y)
        self.setScale(self._unit * placed.size)
        self.setRotation(placed.turn)
        self.setZValue(placed.z + self._tie_break)
        self.setOpacity(placed.opacity)

    def _wipe(self) -> None:
        """Qt forgets where an item was if anything is painted before it has dealt with the move."""
        for view in self.scene().views():
            area = self.deviceTransform(view.viewportTransform()).mapRect(self.boundingRect())
            view.viewport().update(area.toAlignedRect())

    def _pixel_ratio(self) -> float:
        return max((view.devicePixelRatioF() for view in self.scene().views()), default=1)


class LightSprite(Sprite):
    """Adds its light to what is under it."""

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
        painter.drawPixmap(self.offset(), self.pixmap())
