"""Icons for controls: qtawesome's Material Design set."""

from functools import cache

from PySide6.QtCore import QRect
from PySide6.QtGui import QIcon, QPainter

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import Point


@cache
def _icon(name: str, colour: str) -> QIcon:
    # Loading its fonts is slow, so it waits until an icon is first painted.
    import qtawesome

    icon: QIcon = qtawesome.icon(f"mdi6.{name}", color=colour, scale_factor=1.12)
    return icon


def paint_icon(
    painter: QPainter, name: str, centre: Point, size: int, colour: str = theme.TEXT
) -> None:
    box = QRect(round(centre[0] - size / 2), round(centre[1] - size / 2), size, size)
    painter.drawPixmap(
        box, _icon(name, colour).pixmap(box.size(), painter.device().devicePixelRatioF())
    )
