"""Ways to cover much ground with few strokes, and the same way every time."""

from PySide6.QtCore import QPoint
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QTransform

from tabletop_ui.kit.drawing import Drawing, rasterise
from tabletop_ui.kit.paint import Point, moved

_WORD = 0xFFFFFFFF


def chance(x: float, y: float, salt: int = 0) -> float:
    """From 0 up to 1. It depends on the place alone, so a change elsewhere moves nothing here."""
    bits = (int(x) * 374761393 + int(y) * 668265263 + salt * 2246822519 + 1) & _WORD
    bits = (bits ^ bits >> 13) * 1274126177 & _WORD
    bits = (bits ^ bits >> 16) * 2654435761 & _WORD
    return bits / (_WORD + 1)


def sway(x: float, y: float, salt: int = 0) -> float:
    """From -1 up to 1."""
    return 2 * chance(x, y, salt) - 1


def press(painter: QPainter, drawing: Drawing, at: Point = (0, 0)) -> None:
    """Copy a drawing's shared pixmap on to whole pixels of another drawing."""
    transform = painter.transform()
    raster = rasterise(drawing, transform.m11())
    x, y = at[0] * transform.m11() + transform.dx(), at[1] * transform.m22() + transform.dy()
    painter.resetTransform()
    painter.drawPixmap(QPoint(round(x) + raster.left, round(y) + raster.top), raster.pixmap)
    painter.setTransform(transform)


def cover(painter: QPainter, path: QPainterPath, pattern: Drawing) -> None:
    """Fill a path with a square drawing, repeated from the origin."""
    period = pattern.bounds().width()
    pixels = max(1, round(period * painter.transform().m11()))
    # A hair under, or rounding could add a clear row to the pixmap.
    pixmap = rasterise(pattern, (pixels - 1e-6) / period).pixmap
    brush = QBrush(pixmap)
    brush.setTransform(QTransform.fromScale(period / pixmap.width(), period / pixmap.height()))
    with moved(painter):
        # The scale is all but one to one, and smoothing would only blur it.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.fillPath(path, brush)
