"""A page of the review: a heading over rows, which scroll by wheel, finger or keys."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QEvent, QObject, QRectF, QSize
from PySide6.QtGui import QFocusEvent, QPainter
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label, Panel
from tabletop_ui.kit.paint import draw, faint, rounded_rect
from tabletop_ui.kit.presentation import Choice
from tabletop_ui.kit.text import Paragraph, Run, fitted, paragraph, write
from tabletop_ui.shell.lobby.scrolling import scrolling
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


class ReviewPage(Panel):
    """A card beside the board, which takes whatever room the column has left."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.column = QVBoxLayout(self)
        self.column.setContentsMargins(8, 4, 2, 8)
        self.column.setSpacing(0)

    def sizeHint(self) -> QSize:
        return QSize(theme.SIDE_COLUMN, 300)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 120)


class RowsPage(ReviewPage):
    """Its rows are kept and reused, so a move costs only what it changed."""

    def __init__(self, title: str, *buttons: Button) -> None:
        super().__init__(title)
        self.rows: list[Row] = []
        self._current: int | None = None
        heading = QHBoxLayout()
        heading.setContentsMargins(10, 0, 6, 0)
        heading.setSpacing(0)
        heading.addWidget(Label(title, theme.HEADING, title=True), 1)
        heading.addStrut(theme.TOUCH)
        for button in buttons:
            heading.addWidget(button)
        self._sheet = QWidget()
        self._sheet.installEventFilter(self)
        self.advice = Label(size=13, tone="quiet", wrap=True)
        self.advice.setContentsMargins(10, 8, 4, 0)
        inside = QVBoxLayout()
        inside.setSpacing(0)
        inside.addWidget(self._sheet)
        inside.addWidget(self.advice)
        inside.addStretch()
        self._scroll = scrolling(inside)
        inside.setContentsMargins(0, 0, 6, 0)
        self.column.addLayout(heading)
        self.column.addWidget(self._scroll)

    def sizeHint(self) -> QSize:
        return QSize(theme.SIDE_COLUMN, 200)

    def fill(self, entries: Sequence[Entry], advice: str = "") -> None:
        while len(self.rows) > len(entries):
            row = self.rows.pop()
            row.hide()
            row.deleteLater()
        for row, entry in zip(self.rows, entries, strict=False):
            row.take(entry)
        for entry in entries[len(self.rows) :]:
            self.rows.append(Row(self._sheet, entry, self._reveal))
            self.rows[-1].show()
        self.advice.setText(advice)
        self.advice.setVisible(bool(advice))
        self._lay_out()

    def point_at(self, index: int | None) -> None:
        if index == self._current:
            return
        for each, is_current in ((self._current, False), (index, True)):
            if each is not None and each < len(self.rows):
                self.rows[each].is_current = is_current
                self.rows[each].update()
        self._current = index
        self._reveal_current()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._lay_out()
            self._reveal_current()
        return False

    def _lay_out(self) -> None:
        top = 0
        for index, row in enumerate(self.rows):
            row.is_current = index == self._current
            top = row.place(top, self._sheet.width())
        self._sheet.setFixedHeight(top)

    def _reveal_current(self) -> None:
        if self._current is not None and self._current < len(self.rows):
            self._reveal(self.rows[self._current])

    def _reveal(self, row: QWidget) -> None:
        self._scroll.ensureWidgetVisible(row, 0, 20)
