"""The dark wooden table that the tiles are laid on."""

from random import Random

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPainterPath, QTransform

from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing, rasterise
from tabletop_ui.kit.paint import draw, faint, halo, lit, mix, moved, polyline, rounded

_WOODS = "#2B1E24", "#38272A"
_PLANK = 160
_ACROSS, _PLANKS = 1200, 5
_FINEST, _LARGEST = 0.7, 3
"""The most pixels to a unit at which the planks are painted, and to which they are stretched."""


class _Planks(Drawing, frozen=True):
    """A pattern that repeats."""

    def bounds(self) -> QRectF:
        return QRectF(0, 0, _ACROSS, _PLANK * _PLANKS)

    def paint(self, painter: QPainter) -> None:
        rng = Random(4)
        for plank in range(_PLANKS):
            top, wood = plank * _PLANK, mix(*_WOODS, rng.random())
            painter.fillRect(QRectF(-20, top - 20 * (not plank), _ACROSS + 40, _PLANK + 40), wood)
            for _ in range(22):
                y, bend = top + rng.uniform(8, _PLANK - 8), rng.uniform(-26, 26)
                grain = QPainterPath()
                grain.moveTo(0, y)
                grain.cubicTo(_ACROSS / 3, y + bend, _ACROSS * 2 / 3, y - bend, _ACROSS, y)
                tone = rng.choice((faint(theme.SHADOW, 0.1), faint(lit(wood, 0.3), 0.06)))
                draw(painter, grain, None, tone, rng.uniform(1, 5))
            end = rng.uniform(50, _ACROSS - 50)
            joints = polyline([(0, top + 2), (_ACROSS, top + 2)])
            joints.addPath(polyline([(end, top + 2), (end, top + _PLANK)]))
            draw(painter, joints, None, faint(theme.SHADOW, 0.4), 2.5)


def table_brush(resolution: float) -> QBrush:
    """At the view's own resolution, so that filling with it is a plain copy."""
    # The grain is soft, so stretching it looks as good as painting it large.
    planks = rasterise(_Planks(), min(resolution, _FINEST)).pixmap.toImage()
    image = planks.convertToFormat(QImage.Format.Format_RGB32)
    scale = min(resolution, _LARGEST)
    if scale > _FINEST:
        image = image.scaledToWidth(
            round(_ACROSS * scale), Qt.TransformationMode.SmoothTransformation
        )
    brush = QBrush(image)
    brush.setTransform(QTransform.fromScale(1 / scale, 1 / scale))
    return brush


class TileShadow(Drawing, frozen=True):
    """With the cardboard's own edge."""

    def bounds(self) -> QRectF:
        return QRectF(-60, -57, 123, 125)

    def paint(self, painter: QPainter) -> None:
        card = rounded(-50, -50, 100, 100, 2)
        with moved(painter, 1.5, 5):
            halo(painter, card, theme.SHADOW, 11, 0.55)
        with moved(painter, 0, 4):
            draw(painter, card, "#6B563F")
