"""The part of a widget's picture that outlasts a step of the timeline."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QPointF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import Point, draw, ellipse, glow, painting

_GLOW = 7


class Layer:
    """It is painted again only when the widget's size, or what it shows, has changed."""

    def __init__(self) -> None:
        self._key: object = None
        self._picture = QPixmap()

    def paint(
        self, painter: QPainter, widget: QWidget, shows: object, make: Callable[[QPainter], None]
    ) -> None:
        ratio = widget.devicePixelRatioF()
        key = shows, widget.size(), ratio, theme.magnification
        if key != self._key:
            self._picture = _picture(widget.size(), ratio, make)
        # The newest key is kept, since comparing a value with itself costs nothing.
        self._key = key
        painter.drawPixmap(0, 0, self._picture)


def paint_knob(painter: QPainter, at: Point, radius: float, ring: str = theme.EMBER) -> None:
    """Where the timeline stands."""
    picture = _knob(radius, ring, painter.device().devicePixelRatioF())
    half = picture.deviceIndependentSize().width() / 2
    painter.drawPixmap(QPointF(at[0] - half, at[1] - half), picture)


@cache
def _knob(radius: float, ring: str, ratio: float) -> QPixmap:
    reach = round(radius + _GLOW)

    def make(painter: QPainter) -> None:
        glow(painter, (reach, reach), reach, theme.EMBER, 0.55)
        draw(painter, ellipse(reach, reach, radius), theme.TEXT, ring, 1.7 + radius / 5.5)

    return _picture(QSize(2 * reach, 2 * reach), ratio, make)


def _picture(size: QSize, ratio: float, make: Callable[[QPainter], None]) -> QPixmap:
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with painting(picture) as painter:
        make(painter)
    return picture
