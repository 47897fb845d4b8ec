"""Icons for controls: qtawesome's Material Design set."""

from functools import lru_cache

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QIcon, QPainter, QPixmap

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import Point


@lru_cache(maxsize=256)
def _pixmap(name: str, colour: str, size: int, ratio: float) -> QPixmap:
    """Kept, because qtawesome would draw it afresh for every paint."""
    # Loading its fonts is slow, so it waits until an icon is first painted.
    import qtawesome

    icon: QIcon = qtawesome.icon(f"mdi6.{name}", color=colour, scale_factor=1.12)
    return icon.pixmap(QSize(size, size), ratio)


def paint_icon(
    painter: QPainter, name: str, centre: Point, size: int, colour: str = theme.TEXT
) -> None:
    box = QRect(round(centre[0] - size / 2), round(centre[1] - size / 2), size, size)
    painter.drawPixmap(box, _pixmap(name, colour, size, painter.device().devicePixelRatioF()))
