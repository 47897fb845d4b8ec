"""One row of a review's list: a badge, a sentence, a detail, and perhaps a second button."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QRectF
from PySide6.QtGui import QFocusEvent, QPainter
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.paint import draw, faint, rounded_rect
from tabletop_ui.kit.presentation import Choice
from tabletop_ui.kit.text import Paragraph, Run, fitted, paragraph, write
from tabletop_ui.shell.review.badges import Badge, Branch

_PADDING = 8
_DETAIL = 17


@dataclass(frozen=True)
class Entry:
    """What a row shows and does."""

    badge: Badge | Branch
    runs: tuple[Run, ...]
    detail: str
    act: Callable[[], object] = field(compare=False)
    aside: Choice | None = field(default=None, compare=False)
    """A second thing to do, as a button at the row's end."""


class Row(Button):
    def __init__(self, parent: QWidget, entry: Entry, reveal: Callable[[QWidget], object]) -> None:
        super().__init__("", kind="flat")
        self.setParent(parent)
        self.is_current = False
        self._reveal = reveal
        self._measured: tuple[object, int] = (None, 0)
        self._aside = Button("", self._act_aside, kind="flat", icon_only=True)
        self._aside.setParent(self)
        self.clicked.connect(self._act)
        self.take(entry)

    def take(self, entry: Entry) -> None:
        self.entry = entry
        self.relabel("".join(run.text for run in entry.runs))
        self.setAccessibleDescription(entry.detail)
        self._aside.setVisible(entry.aside is not None)
        if entry.aside is not None:
            self._aside.relabel(entry.aside.label, entry.aside.icon)

    def place(self, top: int, width: int) -> int:
        """Returns where it ends."""
        key = self.entry.runs, self._room(width), theme.magnification
        if key != self._measured[0]:
            self._measured = key, round(self._words(width).height)
        height = max(theme.TOUCH, self._measured[1] + theme.enlarged(_DETAIL) + 2 * _PADDING)
        self.setGeometry(0, top, width, height)
        side = theme.TOUCH
        self._aside.setGeometry(width - side, min(4, (height - side) // 2), side, side)
        return top + height

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._reveal(self)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        if self.is_current:
            plate = rounded_rect(box.adjusted(1, 1, -1, -1), 10)
            draw(painter, plate, faint(theme.EMBER, 0.1), faint(theme.EMBER, 0.6), 1)
        badge, words, font = self.entry.badge, self._words(self.width()), theme.reading(theme.SMALL)
        badge.paint(painter, box)
        words.paint(painter, (badge.width, _PADDING))
        detail = fitted(self.entry.detail, font, self._room(self.width()))
        y = _PADDING + words.height + theme.enlarged(10)
        write(painter, (badge.width, y), detail, font, theme.QUIET)

    def _room(self, width: int) -> int:
        return max(60, width - self.entry.badge.width - (theme.TOUCH if self.entry.aside else 8))

    def _words(self, width: int) -> Paragraph:
        return paragraph(self.entry.runs, theme.enlarged(14), self._room(width))

    def _act(self) -> None:
        self.entry.act()

    def _act_aside(self) -> None:
        if self.entry.aside is not None:
            self.entry.aside.act()
