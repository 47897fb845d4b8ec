"""A page of the review: a heading over rows, which scroll by wheel, finger or keys."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label
from tabletop_ui.kit.panel import Panel
from tabletop_ui.kit.text import Run
from tabletop_ui.shell.review.badges import Badge
from tabletop_ui.shell.review.row import Entry, Row
from tabletop_ui.shell.scrolling import scrolling

_WIDTH = 440
"""Of a page, where it shares a row with the players."""
_BATCH = 40
"""Each row is a widget, and hundreds would take a second to make."""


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
        return QSize(theme.enlarged(_WIDTH), 300)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, 120)


class RowsPage(ReviewPage):
    """Its rows are kept and reused. Of a long list, it has one batch at a time."""

    def __init__(self, title: str, *buttons: Button) -> None:
        super().__init__(title)
        self.rows: list[Row] = []
        self._entries: Sequence[Entry] = ()
        self._first = 0
        self._current: int | None = None
        """Places among the entries."""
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
        return QSize(theme.enlarged(_WIDTH), 200)

    def fill(self, entries: Sequence[Entry], advice: str = "") -> None:
        self._entries = entries
        self.advice.setText(advice)
        self.advice.setVisible(bool(advice))
        self._turn_to(min(self._first, max(0, len(entries) - 1)))

    def point_at(self, index: int | None) -> None:
        if index == self._current:
            return
        self._current = index
        if index is not None and not 0 <= index - self._first < _BATCH:
            self._turn_to(index)
        self._mark()
        self._reveal_current()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._lay_out()
            self._reveal_current()
        return False

    def _turn_to(self, index: int) -> None:
        self._first = first = index - index % _BATCH
        entries = list(self._entries[first : first + _BATCH])
        if first:
            entries.insert(0, self._way_to("Earlier ones", "chevron-up", first - 1, first))
        if (left := len(self._entries) - first - _BATCH) > 0:
            entries.append(self._way_to("Later ones", "chevron-down", first + _BATCH, left))
        while len(self.rows) > len(entries):
            row = self.rows.pop()
            row.hide()
            row.deleteLater()
        for row, entry in zip(self.rows, entries, strict=False):
            row.take(entry)
        for entry in entries[len(self.rows) :]:
            self.rows.append(Row(self._sheet, entry, self._reveal))
            self.rows[-1].show()
        self._mark()
        self._lay_out()

    def _way_to(self, words: str, icon: str, index: int, count: int) -> Entry:
        act = partial(self._browse, index)
        return Entry(Badge(icon, theme.QUIET), (Run(words, bold=True),), f"{count:,} more", act)

    def _browse(self, index: int) -> None:
        had_focus = any(row.hasFocus() for row in self.rows)
        self._turn_to(index)
        if (row := self._row_of(index)) is not None:
            self._reveal(row)
            if had_focus:
                row.setFocus(Qt.FocusReason.TabFocusReason)

    def _row_of(self, index: int | None) -> Row | None:
        end = min(len(self._entries), self._first + _BATCH)
        if index is None or not self._first <= index < end:
            return None
        return self.rows[index - self._first + bool(self._first)]

    def _mark(self) -> None:
        current = self._row_of(self._current)
        for row in self.rows:
            if row.is_current != (row is current):
                row.is_current = row is current
                row.update()

    def _lay_out(self) -> None:
        top = 0
        for row in self.rows:
            top = row.place(top, self._sheet.width())
        self._sheet.setFixedHeight(top)

    def _reveal_current(self) -> None:
        if (row := self._row_of(self._current)) is not None:
            self._reveal(row)

    def _reveal(self, row: QWidget) -> None:
        self._scroll.ensureWidgetVisible(row, 0, 20)
