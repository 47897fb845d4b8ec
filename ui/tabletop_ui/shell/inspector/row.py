"""One row of an inspector's list: what it holds, and its picture."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QInputDevice, QPainter, QPixmap

from tabletop.engine.players import Colour
from tabletop_ui.kit import theme
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import draw, faint, mix, painting, rounded
from tabletop_ui.kit.text import Paragraph, Run, fitted, width_of, write

_LINE = 32
TYPE = 14
WELL = mix(theme.TABLE, theme.PANEL, 0.3)


def line_height() -> int:
    """Of a row that does not wrap. Where there is no finger to make room for, more rows fit."""
    kinds = (device.type() for device in QInputDevice.devices())
    return max(theme.enlarged(_LINE), theme.TOUCH * (QInputDevice.DeviceType.TouchScreen in kinds))


class Row(NamedTuple):
    runs: tuple[Run, ...]
    indent: int = 12
    """Where the words begin. A number, icon or player's mark stands just before them."""
    number: str = ""
    icon: tuple[str, str] | None = None
    """Its name and colour."""
    mark: Colour | None = None
    aside: Run | None = None
    """Small words at the right."""
    end_icon: str | None = None
    wraps: bool = True
    is_ruled: bool = False

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)

    @property
    def spoken(self) -> str:
        return ", ".join(filter(None, (self.number, self.text, self.aside and self.aside.text)))


class Face:
    """A row laid out to a width. It is painted once, since most rows outlast a step."""

    def __init__(self, row: Row, width: int, line: int) -> None:
        self._row, self._width, self._indent = row, width, theme.enlarged(row.indent)
        room = width - self._indent - (36.0 if row.end_icon else 8.0)
        if row.aside:
            room -= width_of(row.aside.text, theme.reading(theme.SMALL)) + 8
        runs = row.runs if row.wraps else tuple(_on_one_line(row.runs, room - 2))
        self._words = Paragraph(runs, theme.enlarged(TYPE), max(room, 40))
        self.height = max(line, round(self._words.height) + 11) if row.wraps else line
        self._pictures: dict[tuple[bool, float], QPixmap] = {}

    def picture(self, is_marked: bool, ratio: float) -> QPixmap:
        if (is_marked, ratio) not in self._pictures:
            picture = self._pictures[is_marked, ratio] = blank(
                self._width, self.height, ratio, WELL
            )
            with painting(picture) as painter:
                if is_marked:
                    band = rounded(0.5, 1.5, self._width - 1, self.height - 3, 8)
                    draw(painter, band, faint(theme.EMBER, 0.15), faint(theme.EMBER, 0.7), 1)
                self._paint(painter)
        return self._pictures[is_marked, ratio]

    def _paint(self, painter: QPainter) -> None:
        row, left, right = self._row, self._indent, self._width
        y, small = self.height / 2, theme.reading(theme.SMALL)
        if row.is_ruled:
            painter.fillRect(QRectF(6, 0, right - 8, 1), faint(theme.WHITE, 0.07))
        self._words.paint(painter, (left, (self.height - self._words.height) / 2))
        if row.number:
            write(painter, (left - 10, y), row.number, small, theme.QUIET, "right")
        if row.icon:
            paint_icon(painter, row.icon[0], (left - 13, y), 17, row.icon[1])
        if row.mark:
            paint_mark(painter, row.mark, (left - 14, y), 5.5)
        if row.aside:
            write(painter, (right - 8, y), row.aside.text, small, row.aside.colour, "right")
        if row.end_icon:
            paint_icon(painter, row.end_icon, (right - 18, y), 17, theme.QUIET)


def blank(width: int, height: int, ratio: float, colour: QColor) -> QPixmap:
    picture = QPixmap(math.ceil(max(1, width) * ratio), math.ceil(height * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(colour)
    return picture


def _on_one_line(runs: tuple[Run, ...], room: float) -> Iterator[Run]:
    for run in runs:
        font = theme.reading(TYPE, bold=run.bold)
        text = fitted(run.text, font, room)
        yield run._replace(text=text)
        if text != run.text:
            return
        room -= width_of(text, font)
