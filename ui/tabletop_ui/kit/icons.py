"""Icons for controls: the Material Design set, from the font that qtawesome ships.

Importing qtawesome would load twelve fonts and all of Qt's bindings, a fifth of the launch.
"""

from functools import cache, lru_cache
from importlib.util import find_spec
from pathlib import Path

import msgspec
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QPainter, QPixmap

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import Point, painting

_FILL = 0.98
"""The font's size, as a share of the icon's."""


def _shipped(pattern: str) -> bytes:
    package = find_spec("qtawesome")
    if package is None or package.origin is None:
        raise ModuleNotFoundError("No module named 'qtawesome'")
    return max(Path(package.origin).with_name("fonts").glob(pattern)).read_bytes()


@cache
def _family() -> str:
    font = QFontDatabase.addApplicationFontFromData(_shipped("materialdesignicons6-*.ttf"))
    return QFontDatabase.applicationFontFamilies(font)[0]


@cache
def _codes() -> dict[str, str]:
    return msgspec.json.decode(_shipped("materialdesignicons6-*.json"), type=dict[str, str])


@lru_cache(maxsize=256)
def _pixmap(name: str, colour: str, size: int, ratio: float) -> QPixmap:
    side = round(size * ratio)
    font, pixmap = QFont(_family()), QPixmap(side, side)
    font.setPixelSize(round(side * _FILL))
    pixmap.fill(Qt.GlobalColor.transparent)
    with painting(pixmap) as painter:
        painter.setFont(font)
        painter.setPen(QColor(colour))
        painter.drawText(pixmap.rect(), Qt.AlignmentFlag.AlignCenter, chr(int(_codes()[name], 16)))
    return pixmap


def paint_icon(
    painter: QPainter, name: str, centre: Point, size: int, colour: str = theme.TEXT
) -> None:
    box = QRect(round(centre[0] - size / 2), round(centre[1] - size / 2), size, size)
    painter.drawPixmap(box, _pixmap(name, colour, size, painter.device().devicePixelRatioF()))
