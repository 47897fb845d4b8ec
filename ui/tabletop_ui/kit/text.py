"""Painting words. Nothing here reads markup, so a name shows as it was typed."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import Pigment, Point, draw, rounded_rect

Align = Literal["left", "centre", "right"]

_SHIFT: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_RTL = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RIGHT_TO_LEFT = re.compile(f"[{_RTL}]+(?: +[{_RTL}]+)*")


def _isolated(text: str) -> str:
    """So that an Arabic or Hebrew name does not reorder the words and numbers round it."""
    if text.isascii():
        return text
    return _RIGHT_TO_LEFT.sub("\N{RIGHT-TO-LEFT ISOLATE}\\g<0>\N{POP DIRECTIONAL ISOLATE}", text)


@lru_cache(maxsize=2048)
def width_of(text: str, font: QFont) -> float:
    return QFontMetricsF(font).horizontalAdvance(text)


@lru_cache(maxsize=512)
def fitted(text: str, font: QFont, width: float) -> str:
    """`text`, with its end left off if it is too wide."""
    return QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, width)


def largest_serif(text: str, size: int, width: float) -> QFont:
    """For a title: at `size` if it fits, or else smaller, down to the size of small print."""
    fonts = [theme.font(each, bold=True, serif=True) for each in range(size, theme.SMALL - 1, -1)]
    return next((font for font in fonts if width_of(text, font) <= width), fonts[-1])


def write(
    painter: QPainter,
    at: Point,
    text: str,
    font: QFont,
    colour: Pigment = theme.TEXT,
    align: Align = "left",
) -> float:
    """One line, with `at` halfway up its capitals. Returns where it ends."""
    width = width_of(text, font)
    left = at[0] - width * _SHIFT[align]
    painter.setFont(font)
    painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
    painter.setPen(QColor(colour))
    painter.drawText(QPointF(left, at[1] + font.pixelSize() * 0.36), _isolated(text))
    return left + width


def pill(painter: QPainter, at: Point, text: str, align: Align = "left") -> QRectF:
    """A word on a gold tag."""
    font = theme.font(theme.SMALL, bold=True)
    width = width_of(text, font) + 18
    box = QRectF(at[0] - width * _SHIFT[align], at[1] - 10, width, 20)
    draw(painter, rounded_rect(box, 10), theme.LEGAL)
    write(painter, (box.center().x(), at[1]), text, font, theme.INK, "centre")
    return box


class Run(NamedTuple):
    """Words in one style."""

    text: str
    colour: str = theme.TEXT
    bold: bool = False


def with_name(text: str, name: str, name_colour: str, colour: str = theme.TEXT) -> list[Run]:
    """A sentence, with the name that it begins with picked out."""
    if not text.startswith(name):
        return [Run(text, colour)]
    return [Run(name, name_colour, bold=True), Run(text.removeprefix(name), colour)]


class Paragraph:
    """Runs of text, wrapped to a width."""

    def __init__(self, runs: Sequence[Run], size: int, width: float) -> None:
        runs = [run._replace(text=_isolated(run.text)) for run in runs]
        text = "".join(run.text for run in runs)
        self._layout = QTextLayout(text.replace("\n", "\N{LINE SEPARATOR}"), theme.font(size))
        option = QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        # An English sentence runs left to right even when it opens with an Arabic name.
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        self._layout.setTextOption(option)
        self._layout.setFormats(_formats(runs, size))
        self.width = self.height = 0.0
        self._layout.beginLayout()
        while (line := self._layout.createLine()).isValid():
            line.setLineWidth(width)
            line.setPosition(QPointF(0, self.height))
            self.height += line.height()
            self.width = max(self.width, line.naturalTextWidth())
        self._layout.endLayout()

    def paint(self, painter: QPainter, top_left: Point) -> None:
        self._layout.draw(painter, QPointF(*top_left))


@lru_cache(maxsize=256)
def paragraph(runs: tuple[Run, ...], size: int, width: float) -> Paragraph:
    """One that is shared, for words that are painted again and again."""
    return Paragraph(runs, size, width)


@lru_cache(maxsize=64)
def squeezed(runs: tuple[Run, ...], size: int, width: float, height: float) -> Paragraph:
    """In the largest type up to `size` that fits. If the smallest does not, it is cut short."""
    for smaller in range(size, theme.SMALL - 1, -1):
        if (words := Paragraph(runs, smaller, width)).height <= height:
            return words
    tokens = [run._replace(text=word) for run in runs for word in re.split("(?= )", run.text)]

    def first(count: int) -> Paragraph:
        return Paragraph([*tokens[:count], Run("…")], theme.SMALL, width)

    return first(bisect_right(range(1, len(tokens)), height, key=lambda n: first(n).height))


def _formats(runs: Sequence[Run], size: int) -> list[QTextLayout.FormatRange]:
    ranges = []
    start = 0
    for run in runs:
        style = QTextCharFormat()
        style.setFont(theme.font(size, bold=run.bold))
        style.setForeground(QColor(run.colour))
        span = QTextLayout.FormatRange()
        # Qt counts in UTF-16 units.
        span.start, span.length, span.format = start, len(run.text.encode("utf-16-le")) // 2, style
        ranges.append(span)
        start += span.length
    return ranges
