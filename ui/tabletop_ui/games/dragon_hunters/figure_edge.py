"""A dark outline and a light rim round a whole figure, to part it from any tile."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import moved, painting, resolution_of

_BANDS = ((theme.LIGHT, 1.9), (theme.OUTLINE, 1.1))
"""Each colour, and how far it reaches beyond the figure."""
_MOST_WIDENING = 1.9
"""Bands much thinner than a pixel blur into one grey, so a small figure gets wider ones."""
_STAMPS = 20
_LEAST_RESOLUTION = 4
"""Stamps land on whole pixels, so a small figure is painted large and then shrunk."""


@contextmanager
def edged(painter: QPainter, bounds: QRectF) -> Iterator[QPainter]:
    """A painter for the figure, which must leave room for the edge within `bounds`."""
    resolution = resolution_of(painter)
    pixels = QRectF(bounds.topLeft() * resolution, bounds.size() * resolution).toAlignedRect()
    enlarged = math.ceil(_LEAST_RESOLUTION / resolution)
    image = QImage(pixels.size() * enlarged, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with painting(image) as figure:
        figure.scale(enlarged, enlarged)
        figure.translate(-pixels.topLeft())
        figure.scale(resolution, resolution)
        yield figure
    widening = min(max(1, 1 / resolution), _MOST_WIDENING)
    shrunk = _with_bands(image, resolution * enlarged * widening).scaled(
        pixels.size(),
        Qt.AspectRatioMode.IgnoreAspectRatio,
        Qt.TransformationMode.SmoothTransformation,
    )
    with moved(painter, scale=1 / resolution):
        painter.drawImage(pixels.topLeft(), shrunk)


def _with_bands(figure: QImage, pixels_per_unit: float) -> QImage:
    image = figure.copy()
    with painting(image) as painter:
        for colour, reach in _BANDS:
            silhouette = _silhouette(figure, colour)
            for stamp in range(_STAMPS):
                angle = math.tau * stamp / _STAMPS
                offset = QPointF(math.cos(angle), math.sin(angle)) * reach * pixels_per_unit
                painter.drawImage(offset.toPoint(), silhouette)
        painter.drawImage(0, 0, figure)
    return image


def _silhouette(figure: QImage, colour: str) -> QImage:
    image = figure.copy()
    with painting(image) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        painter.fillRect(image.rect(), QColor(colour))
    return image
