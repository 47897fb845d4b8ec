"""Words set as large as their box allows."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFont, QPainter

from tabletop_ui.kit import theme
from tabletop_ui.kit.paint import Pigment
from tabletop_ui.kit.text import Align, fitted, width_of, write

_LEADING = 1.14


class Lettering(NamedTuple):
    lines: tuple[str, ...]
    font: QFont
    box: QRectF

    def paint(self, painter: QPainter, colour: Pigment, align: Align = "centre") -> None:
        step, middle = self.font.pixelSize() * _LEADING, self.box.center()
        x = {"left": self.box.left(), "centre": middle.x(), "right": self.box.right()}[align]
        for row, line in enumerate(self.lines):
            y = middle.y() + (row - (len(self.lines) - 1) / 2) * step
            write(painter, (x, y), line, self.font, colour, align)


def letter(
    text: str, box: QRectF, largest: int, smallest: int, *, bold: bool = False, serif: bool = False
) -> Lettering:
    """`text`, wrapped. Its end is left off only if it overflows even at the smallest size."""
    for size in range(largest, smallest - 1, -1):
        font = theme.font(size, bold=bold, serif=serif)
        lines = _wrapped(text, font, box.width())
        rows = max(1, int(box.height() / (size * _LEADING)))
        if len(lines) <= rows and all(width_of(line, font) <= box.width() for line in lines):
            return Lettering(tuple(lines), font, box)
    kept = [*lines[: rows - 1], " ".join(lines[rows - 1 :])]
    return Lettering(tuple(fitted(line, font, box.width()) for line in kept if line), font, box)


def _wrapped(text: str, font: QFont, width: float) -> list[str]:
    lines: list[str] = []
    for word in text.split():
        if lines and width_of(f"{lines[-1]} {word}", font) <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
