"""A list that asks only for the rows in sight, so that ten thousand cost no more than ten."""

from collections.abc import Iterator
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar, QSizePolicy, QWidget

from tabletop.engine.players import Colour
from tabletop_ui.kit import theme
from tabletop_ui.kit.gestures import Gestures
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import draw, faint, mix, painting, rounded_rect
from tabletop_ui.kit.text import Paragraph, Run, fitted, width_of, write

_ROW = 32
_TYPE = 14
_GUTTER = 14
"""At the right, for the scroll bar."""
_ROWS_KEPT = 200
_WELL = mix(theme.TABLE, theme.PANEL, 0.3)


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
    is_heading: bool = False

    @property
    def text(self) -> str:
        return "".join(run.text for run in self.runs)


class Rows(QWidget):
    """A subclass says how many rows there are, what each holds, and what picking one does."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.current: int | None = None
        self.if_empty = ""
        self._dragged = 0.0
        self._is_ringed = False
        # Not the shared cache, which would keep a secret screen's words after it had gone.
        self._laid: dict[Row, Paragraph] = {}
        self._scroll = QScrollBar(Qt.Orientation.Vertical, self)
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
        self._scroll.setPageStep(max(1, self.height() // _ROW))
        self._scroll.setVisible(self._scroll.maximum() > 0)
        if index is not None:
            least = min(index, self._top_for(min(index + margin, count - 1)))
            self._scroll.setValue(max(least, min(self._scroll.value(), index - margin)))
        self.setAccessibleDescription(self.if_empty if index is None else self.row(index).text)
        self.update()

    def in_sight(self) -> Iterator[tuple[int, Row, QRectF]]:
        top = 4.0
        for index in range(self._scroll.value(), self.count()):
            if top > self.height():
                return
            row = self.row(index)
            box = QRectF(4, top, self.width() - 4 - _GUTTER, self._height_of(row))
            yield index, row, box
            top = box.bottom()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._laid.clear()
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
        with painting(self) as painter:
            self._paint_well(painter)
            painter.setClipRect(self.rect().adjusted(0, 2, 0, -2))
            for index, row, box in self.in_sight():
                if index == self.current:
                    band = rounded_rect(box.adjusted(0.5, 1.5, -0.5, -1.5), 8)
                    draw(painter, band, faint(theme.EMBER, 0.15), faint(theme.EMBER, 0.7), 1)
                self._paint_row(painter, row, box)
            if not self.count():
                words = Paragraph([Run(self.if_empty, theme.QUIET)], _TYPE, self.width() - 56)
                spare = self.width() - words.width, self.height() - words.height
                words.paint(painter, (spare[0] / 2, spare[1] / 2))

    def _paint_well(self, painter: QPainter) -> None:
        """Only its ends are rounded shapes, which are slow to fill."""
        width, height = self.width(), self.height()
        painter.fillRect(self.rect(), mix(theme.PANEL, theme.WHITE, 0.012))
        for top in (0, height - 20):
            draw(painter, rounded_rect(QRectF(0, top, width, 20), 10), _WELL)
        painter.fillRect(0, 10, width, height - 20, _WELL)
        if self.hasFocus() and self._is_ringed:
            ring = rounded_rect(QRectF(1, 1, width - 2, height - 2), 10)
            draw(painter, ring, None, theme.LEGAL, 2)

    def _paint_row(self, painter: QPainter, row: Row, box: QRectF) -> None:
        words, left = self._words_of(row), box.left() + row.indent
        y, small = box.top() + _ROW / 2, theme.font(theme.SMALL)
        if row.is_heading and box.top() > _ROW:
            rule = QRectF(box.left() + 6, box.top() + 1, box.width() - 8, 1)
            painter.fillRect(rule, faint(theme.WHITE, 0.07))
        words.paint(painter, (left, box.center().y() - words.height / 2))
        if row.number:
            write(painter, (left - 10, y), row.number, small, theme.QUIET, "right")
        if row.icon:
            paint_icon(painter, row.icon[0], (left - 13, y), 17, row.icon[1])
        if row.mark:
            paint_mark(painter, row.mark, (left - 14, y), 5.5)
        if row.aside:
            write(painter, (box.right() - 8, y), row.aside.text, small, row.aside.colour, "right")
        if row.end_icon:
            paint_icon(painter, row.end_icon, (box.right() - 18, y), 17, theme.QUIET)

    def _words_of(self, row: Row) -> Paragraph:
        if row not in self._laid:
            if len(self._laid) > _ROWS_KEPT:
                self._laid.clear()
            room = self.width() - _GUTTER - row.indent - (40.0 if row.end_icon else 12.0)
            if row.aside:
                room -= width_of(row.aside.text, theme.font(theme.SMALL)) + 8
            runs = row.runs if row.wraps else tuple(_on_one_line(row.runs, room - 2))
            self._laid[row] = Paragraph(runs, _TYPE, max(room, 40))
        return self._laid[row]

    def _height_of(self, row: Row) -> float:
        return max(_ROW, round(self._words_of(row).height) + 15) if row.wraps else _ROW

    def _top_for(self, last: int) -> int:
        """The first row to show, if row `last` is to be at the foot."""
        room = self.height() - 8.0
        for index in range(last, -1, -1):
            room -= self._height_of(self.row(index))
            if room < 0:
                return min(index + 1, last)
        return 0

    def _tap(self, at: QPointF) -> None:
        self.setFocus()
        hit = next((i for i, _, box in self.in_sight() if box.top() <= at.y() < box.bottom()), None)
        if hit is not None:
            self.work(hit, at.x())

    def _drag(self, by: QPointF) -> None:
        rows, self._dragged = divmod(self._dragged - by.y(), _ROW)
        self._scroll.setValue(self._scroll.value() + int(rows))


def _on_one_line(runs: tuple[Run, ...], room: float) -> Iterator[Run]:
    for run in runs:
        font = theme.font(_TYPE, bold=run.bold)
        text = fitted(run.text, font, room)
        yield run._replace(text=text)
        if text != run.text:
            return
        room -= width_of(text, font)
