"""A list that asks only for the rows in sight, so that ten thousand cost no more than ten."""

from collections.abc import Iterator
from functools import cache
from itertools import product

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QFocusEvent,
    QGuiApplication,
    QKeyEvent,
    QKeySequence,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QScrollBar, QSizePolicy, QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.gestures import Gestures
from tabletop_ui.kit.paint import draw, ellipse, mix, painting, rounded_rect
from tabletop_ui.kit.speech import announce
from tabletop_ui.kit.text import Paragraph, Run
from tabletop_ui.shell.inspector.row import TYPE, WELL, Face, Row, blank, line_height

_GUTTER = 14
"""At the right, for the scroll bar."""
_CORNER = 10
_ROWS_KEPT = 80
_GROUND = mix(theme.PANEL, theme.WHITE, 0.012)
"""The colour of the panel that a list is sunk in."""


class Rows(QWidget):
    """A subclass says how many rows there are, what each holds, and what picking one does."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.current: int | None = None
        self.if_empty = ""
        self._dragged, self._line = 0.0, line_height()
        self._is_ringed = False
        # Not the shared cache, which would keep a secret screen's words after it had gone.
        self._faces: dict[Row, Face] = {}
        self._scroll = QScrollBar(Qt.Orientation.Vertical, self)
        self._scroll.setAccessibleName(name)
        self._scroll.valueChanged.connect(self.update)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        gestures = Gestures(self, zooms=False)
        gestures.dragged.connect(self._drag)
        gestures.tapped.connect(self._tap)

    def count(self) -> int:
        raise NotImplementedError

    def row(self, index: int) -> Row:
        raise NotImplementedError

    def pick(self, index: int) -> None:
        """The row has been reached, by a tap or an arrow key."""
        self.show_row(index)

    def work(self, index: int, x: float) -> None:
        """The row has been tapped at `x`, or Enter was pressed on it."""
        self.pick(index)

    def show_row(self, index: int | None, margin: int = 0) -> None:
        """Mark a row, and bring it into sight with `margin` rows either side if they fit."""
        self.current, count = index, self.count()
        self._scroll.setRange(0, self._top_for(count - 1) if count else 0)
        self._scroll.setPageStep(max(1, self.height() // self._line))
        self._scroll.setVisible(self._scroll.maximum() > 0)
        if index is not None:
            least = min(index, self._top_for(min(index + margin, count - 1)))
            self._scroll.setValue(max(least, min(self._scroll.value(), index - margin)))
        words = self.if_empty * (not count) if index is None else self.row(index).spoken
        if words != self.accessibleDescription():
            self.setAccessibleDescription(words)
            announce(self, words * self.hasFocus(), urgent=True)
        self.update()

    def scroll_to_top(self) -> None:
        self._scroll.setValue(0)

    def in_sight(self) -> Iterator[tuple[int, Row, QRectF]]:
        top = 4.0
        for index in range(self._scroll.value(), self.count()):
            if top > self.height():
                return
            row = self.row(index)
            box = QRectF(4, top, self.width() - 4 - _GUTTER, self._face_of(row).height)
            yield index, row, box
            top = box.bottom()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._faces.clear()
        self._line = line_height()
        self._scroll.setGeometry(self.width() - 12, 6, 10, self.height() - 12)
        self.show_row(self.current)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._drag(QPointF(0, event.angleDelta().y() * 0.8))

    def focusInEvent(self, event: QFocusEvent) -> None:
        reasons = Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason
        self._is_ringed = event.reason() in reasons
        super().focusInEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, count = event.key(), self.count()
        if key in (Qt.Key.Key_Up, Qt.Key.Key_Down) and count:
            self.step(1 if key == Qt.Key.Key_Down else -1)
        elif event.matches(QKeySequence.StandardKey.Copy) and self.current is not None:
            QGuiApplication.clipboard().setText(self.row(self.current).text)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            if self.current is not None:
                self.work(self.current, 0)
        else:
            super().keyPressEvent(event)

    def step(self, by: int) -> None:
        index = 0 if self.current is None else self.current + by
        if 0 <= index < self.count():
            self.pick(index)

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        with painting(self) as painter:
            self._paint_well(painter)
            painter.setClipRect(self.rect().adjusted(0, 4, 0, -4))
            for index, row, box in self.in_sight():
                picture = self._face_of(row).picture(index == self.current, ratio)
                painter.drawPixmap(box.topLeft(), picture)
            if not self.count():
                size = theme.enlarged(TYPE)
                words = Paragraph([Run(self.if_empty, theme.QUIET)], size, self.width() - 56)
                spare = self.width() - words.width, self.height() - words.height
                words.paint(painter, (spare[0] / 2, spare[1] / 2))

    def _paint_well(self, painter: QPainter) -> None:
        """Only its corners are curves, which are slow to fill."""
        width, height = self.width(), self.height()
        painter.fillRect(self.rect(), WELL)
        for x, y in product((0, width - _CORNER), (0, height - _CORNER)):
            painter.drawPixmap(x, y, _corner(x > 0, y > 0, self.devicePixelRatioF()))
        if self.hasFocus() and self._is_ringed:
            ring = rounded_rect(QRectF(1, 1, width - 2, height - 2), _CORNER)
            draw(painter, ring, None, theme.LEGAL, 2)

    def _face_of(self, row: Row) -> Face:
        if row not in self._faces:
            if len(self._faces) > _ROWS_KEPT:
                del self._faces[next(iter(self._faces))]
            self._faces[row] = Face(row, self.width() - 4 - _GUTTER, self._line)
        return self._faces[row]

    def _top_for(self, last: int) -> int:
        """The first row to show, if row `last` is to be at the foot."""
        room = self.height() - 8.0
        for index in range(last, -1, -1):
            room -= self._face_of(self.row(index)).height
            if room < 0:
                return min(index + 1, last)
        return 0

    def _tap(self, at: QPointF) -> None:
        self.setFocus()
        hit = next((i for i, _, box in self.in_sight() if box.top() <= at.y() < box.bottom()), None)
        if hit is not None:
            self.work(hit, at.x())

    def _drag(self, by: QPointF) -> None:
        rows, self._dragged = divmod(self._dragged - by.y(), self._line)
        self._scroll.setValue(self._scroll.value() + int(rows))


@cache
def _corner(is_right: bool, is_low: bool, ratio: float) -> QPixmap:
    picture = blank(_CORNER, _CORNER, ratio, _GROUND)
    with painting(picture) as painter:
        draw(painter, ellipse(0 if is_right else _CORNER, 0 if is_low else _CORNER, _CORNER), WELL)
    return picture
