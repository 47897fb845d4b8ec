"""The card that holds the list of moves: its pages, the way back, and the search."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLineEdit, QVBoxLayout

from tabletop.engine.words import counted
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Label, icon_button
from tabletop_ui.kit.listing import SHORT, Entry, filed, matching
from tabletop_ui.kit.panel import Panel
from tabletop_ui.kit.speech import announce
from tabletop_ui.shell.access.lines import Lines

_WIDE = 440
_LONGEST_SEARCH = 60
_TYPING_SETTLES = 400
"""What a search found is said after this long, and not at every letter."""


class ListCard(Panel):
    """It keeps only the labels that lead to the page in view, so a page is never out of date."""

    close_asked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._name = ""
        self._first_page: Sequence[Entry] = ()
        self._path: list[str] = []
        self.setAccessibleName("List of moves")
        self._back = icon_button("Back", self.go_back, "chevron-left")
        self._title = Label("", theme.HEADING, title=True, wrap=True)
        self.field = QLineEdit(placeholderText="Type to find", maxLength=_LONGEST_SEARCH)
        self.field.setAccessibleName("Find in the list")
        self.field.textChanged.connect(self._find)
        self._count_soon = QTimer(self, singleShot=True, interval=_TYPING_SETTLES)
        self._count_soon.timeout.connect(self._say_count)
        self.lines = Lines()
        self.lines.chosen.connect(self._choose)
        self.lines.back_asked.connect(self.go_back)
        self.lines.typed.connect(self._type)
        self.lines.rubbed_out.connect(self._rub_out)
        self._lay_out()

    def show_entries(self, name: str, first_page: Sequence[Entry], has_moved_on: bool) -> None:
        """Once the table has moved on, the list begins again, unless its page is one that stays."""
        self._name, self._first_page = name, first_page
        stays = any(each.stays_open and [each.label] == self._path[:1] for each in first_page)
        if has_moved_on and not stays:
            self.turn_to()
        else:
            self._fill(max(0, self.lines.currentRow()))

    def turn_to(self, *path: str) -> None:
        self._path = list(path)
        self.field.blockSignals(True)
        self.field.clear()
        self.field.blockSignals(False)
        self.lines.forget_tap()
        self._fill(0)

    def go_back(self) -> None:
        if self.field.text():
            self.field.clear()
        elif self._path:
            *path, left = self._path
            self.turn_to(*path)
            labels = [entry.label for entry in self.lines.entries]
            self.lines.setCurrentRow(labels.index(left) if left in labels else 0)

    def sizeHint(self) -> QSize:
        return QSize(theme.SIDE_COLUMN, 360) * theme.magnification

    def minimumSizeHint(self) -> QSize:
        return QSize(theme.enlarged(theme.NARROW_SIDE_COLUMN), 4 * theme.TOUCH)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Under the board there is width to spare, and little height."""
        is_wide, ways = self.width() >= theme.enlarged(_WIDE), QBoxLayout.Direction
        self._top.setDirection(ways.LeftToRight if is_wide else ways.TopToBottom)
        self.lines.doItemsLayout()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """These come up from the search field, which has no use for them."""
        if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.lines.setFocus()
        else:
            super().keyPressEvent(event)

    def _lay_out(self) -> None:
        heading = QHBoxLayout()
        heading.setSpacing(0)
        heading.addWidget(self._back)
        heading.addSpacing(theme.GAP - 2)
        heading.addWidget(self._title, 1)
        heading.addWidget(icon_button("Close the list", self.close_asked.emit, "close"))
        self._top = QBoxLayout(QBoxLayout.Direction.TopToBottom)
        self._top.setContentsMargins(0, 0, 6, 0)
        self._top.addLayout(heading, 1)
        self._top.addWidget(self.field, 1)
        column = QVBoxLayout(self)
        column.setContentsMargins(8, 6, 2, 8)
        column.setSpacing(6)
        column.addLayout(self._top)
        column.addWidget(self.lines, 1)

    def _page(self) -> Sequence[Entry]:
        """As far along the path as there still is a way."""
        page = self._first_page
        for depth, label in enumerate(self._path):
            # A search leads straight to a page, past whatever that is filed under.
            ways = (each.inside for each in (*filed(page), *page) if each.label == label)
            if (inside := next(filter(None, ways), None)) is None:
                del self._path[depth:]
                break
            page = inside()
        return page

    def _fill(self, row: int) -> None:
        page, typed = self._page(), self.field.text()
        title = self._path[-1] if self._path else self._name
        self.lines.setAccessibleName(title)
        found = matching(page, typed) if typed else filed(page)
        self.lines.fill(found or [Entry("Nothing here has those words.")], row)
        if self._back.hasFocus() or (self.field.hasFocus() and len(page) <= SHORT and not typed):
            self.lines.setFocus()
        self._title.setText(title)
        self._back.setVisible(bool(self._path))
        self.field.setVisible(len(page) > SHORT or bool(typed))

    def _choose(self, entry: Entry) -> None:
        if entry.inside is not None:
            self.turn_to(*self._path, entry.label)
        elif entry.act is not None:
            entry.act()

    def _type(self, text: str) -> None:
        """No search begins with a space, so there it does what it does on any other control."""
        if text != " " or self.field.text():
            self.field.insert(text)
        elif self.lines.current is not None:
            self._choose(self.lines.current)

    def _find(self) -> None:
        self._fill(0)
        self._count_soon.start()

    def _say_count(self) -> None:
        if typed := self.field.text():
            found = len(matching(self._page(), typed))
            announce(self, f"{counted(found, 'line')} with “{typed}”.")

    def _rub_out(self) -> None:
        if self.field.text():
            self.field.backspace()
        else:
            self.go_back()
