"""A game's "how to play": a few pages, each a picture and what it shows."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QVBoxLayout, QWidget

from tabletop.engine.traits import Traits
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label, icon_button
from tabletop_ui.kit.illustration import HEIGHT, WIDTH
from tabletop_ui.kit.paint import draw, painting, rounded
from tabletop_ui.kit.speech import announce
from tabletop_ui.kit.teacher import Lesson
from tabletop_ui.shell.rules_page import BOOK, RulesPage
from tabletop_ui.shell.sheet import Sheet
from tabletop_ui.shell.teaching.gallery import Gallery

_LARGEST = 1500
_COLUMN = 340
_INDENT = 24
_TITLE, _TEXT = 28, 20
_TURNS: dict[int, int] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_PageUp: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_PageDown: 1,
    Qt.Key.Key_Home: -99,
    Qt.Key.Key_End: 99,
}


class _Dots(QWidget):
    def __init__(self, count: int) -> None:
        super().__init__()
        self._count, self.page = count, 0
        self.setFixedSize(18 * count + 10, 10)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            for dot in range(self._count):
                is_here = dot == self.page
                shape = rounded(18 * dot + 18 * (dot > self.page), 0, 10 + 18 * is_here, 10, 5)
                draw(painter, shape, theme.EMBER if is_here else theme.DISABLED)


class Primer(Sheet):
    def __init__(self, parent: QWidget, traits: Traits, lessons: Sequence[Lesson]) -> None:
        super().__init__(parent, f"{traits.title}: how to play")
        self._traits, self._lessons = traits, lessons
        self.page = 0
        self.gallery = Gallery(lessons)
        self.gallery.swiped.connect(self._turn)
        self.title = Label(size=_TITLE, title=True, wrap=True)
        self.text = Label(size=_TEXT, wrap=True)
        self._dots = _Dots(len(lessons))
        self._next = self.first_focus = Button("Next", self._go_on, kind="main")
        self._back = Button("Back", lambda: self._turn(-1))
        self._words = self._column()
        self._halves = QBoxLayout(QBoxLayout.Direction.LeftToRight)
        self._halves.setSpacing(0)
        self._halves.addWidget(self.gallery)
        self._halves.addWidget(self._words)
        self.column.setContentsMargins(*[theme.GAP] * 4)
        self.column.addLayout(self._halves)
        self._show(0)

    def open(self) -> None:
        super().open()
        announce(self, self.accessibleDescription())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in _TURNS:
            self._turn(_TURNS[event.key()])
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """Every page gets the room that the longest needs, so that Next stays under the finger."""
        edges = 2 * (theme.MARGIN + theme.GAP)
        width, height = min(self.width(), _LARGEST) - edges, self.height() - edges
        if width > height:
            column = theme.enlarged(_COLUMN) + (30 if width > 1150 else 0)
            width -= column
            height = min(height, max(width * HEIGHT // WIDTH, self._height_of_words(column)))
            width = min(width, height * WIDTH // HEIGHT)
            self._halves.setDirection(QBoxLayout.Direction.LeftToRight)
            self._words.setFixedSize(column, height)
        else:
            words = self._height_of_words(width) + theme.MARGIN
            height = min(height - words, width * HEIGHT // WIDTH)
            self._halves.setDirection(QBoxLayout.Direction.TopToBottom)
            self._words.setFixedSize(width, words)
        self.gallery.setFixedSize(QSize(width, height))

    def _column(self) -> QWidget:
        head = QHBoxLayout()
        head.addWidget(Label(f"How to play {self._traits.title}", 14, tone="quiet", wrap=True), 1)
        head.addWidget(icon_button("Close", self.reject, "close"))
        reading = QWidget()
        self.gallery.swipe_on(reading)
        lines = QVBoxLayout(reading)
        lines.setContentsMargins(0, 0, theme.GAP, 0)
        lines.setSpacing(theme.GAP)
        lines.addStretch(2)
        lines.addWidget(self.title)
        lines.addWidget(self.text)
        lines.addStretch(3)
        place = QHBoxLayout()
        place.addWidget(self._dots)
        place.addStretch()
        place.addWidget(Button("Full rules", self._show_rules, icon=BOOK, kind="flat"))
        foot = QHBoxLayout()
        foot.setContentsMargins(0, 0, theme.GAP // 2, 0)
        foot.addWidget(self._back)
        foot.addStretch()
        foot.addWidget(self._next)
        words = QWidget()
        column = QVBoxLayout(words)
        column.setContentsMargins(_INDENT, 4, 0, theme.GAP // 2)
        column.addLayout(head)
        column.addWidget(reading, 1)
        column.addLayout(place)
        column.addLayout(foot)
        return words

    def _height_of_words(self, width: int) -> int:
        heights = []
        for lesson in (*self._lessons, self._lessons[self.page]):
            self.title.setText(lesson.title)
            self.text.setText(lesson.text)
            room = width - _INDENT - theme.GAP
            heights.append(self.title.heightForWidth(room) + self.text.heightForWidth(room))
        return max(heights) + 3 * theme.TOUCH + 5 * theme.GAP

    def _turn(self, pages: int) -> None:
        before = self.page
        self._show(min(max(before + pages, 0), len(self._lessons) - 1))
        if self.page != before:
            announce(self, self.accessibleDescription())

    def _show(self, page: int) -> None:
        lesson, is_last = self._lessons[page], page == len(self._lessons) - 1
        self.page = self._dots.page = page
        self._dots.update()
        self.gallery.turn_to(page, self.isVisible() and not theme.is_still)
        self.title.setText(lesson.title)
        self.text.setText(lesson.text)
        place, picture = f"Page {page + 1} of {len(self._lessons)}", self.gallery.accessibleName()
        self._dots.setAccessibleName(place)
        self.setAccessibleDescription(f"{place}. {lesson.title}. {lesson.text} {picture}")
        self._next.relabel("Let’s play" if is_last else "Next")
        if self._back.hasFocus() and page == 0:
            self._next.setFocus()
        self._back.setVisible(page > 0)

    def _go_on(self) -> None:
        if self.page == len(self._lessons) - 1:
            self.accept()
        else:
            self._turn(1)

    def _show_rules(self) -> None:
        parent = self.parentWidget()
        assert parent is not None
        self.reject()
        RulesPage(parent, self._traits).open()
