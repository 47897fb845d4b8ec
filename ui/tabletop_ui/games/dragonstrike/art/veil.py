"""Changing the look of a whole figure once it is painted: secret, spent or ghostly."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import Pigment, faint, moved, painting

_Mode = QPainter.CompositionMode
_SECRET_TINT = "#CBA8FF"


@contextmanager
def veiled(
    painter: QPainter,
    bounds: QRectF,
    *,
    secret: bool = False,
    dim: bool = False,
    grey: bool = False,
    opacity: float = 1,
) -> Iterator[QPainter]:
    """Yields the painter to paint the figure with."""
    if not (secret or dim or grey or opacity < 1):
        yield painter
        return
    transform = painter.deviceTransform()
    resolution = abs(transform.determinant()) ** 0.5
    pixels = QRectF(bounds.topLeft() * resolution, bounds.size() * resolution).toAlignedRect()
    layer = QImage(pixels.size(), QImage.Format.Format_ARGB32_Premultiplied)
    layer.fill(Qt.GlobalColor.transparent)
    with painting(layer) as inner:
        inner.translate(-pixels.topLeft())
        inner.scale(resolution, resolution)
        yield inner
    if secret or grey:
        _duotone(layer, _SECRET_TINT if secret else theme.QUIET)
    if dim:
        with painting(layer) as inner:
            inner.setCompositionMode(_Mode.CompositionMode_SourceAtop)
            inner.fillRect(layer.rect(), faint(theme.SHADE, 0.5))
    with moved(painter, scale=1 / resolution):
        painter.setOpacity(painter.opacity() * opacity)
        painter.drawImage(pixels.topLeft(), layer)


def _duotone(layer: QImage, tint: Pigment) -> None:
    """Greyed, brightened and multiplied, so that the outlines stay dark."""
    grey = layer.convertToFormat(QImage.Format.Format_Grayscale8)
    toned = grey.convertToFormat(QImage.Format.Format_RGB32)
    with painting(toned) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_Screen)
        painter.drawImage(0, 0, grey)
        painter.setCompositionMode(_Mode.CompositionMode_Multiply)
        painter.fillRect(toned.rect(), QColor(tint))
    with painting(layer) as painter:
        painter.setCompositionMode(_Mode.CompositionMode_SourceIn)
        painter.drawImage(0, 0, toned)
