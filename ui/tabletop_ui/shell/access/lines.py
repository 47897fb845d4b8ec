"""One page of the list of moves, as a list widget that a screen reader knows how to read."""

import math
from collections.abc import Sequence

from PySide6.QtCore import (
    QEvent,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QAccessible, QAccessibleEvent, QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import (
    QFrame,
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from tabletop_ui.kit import theme
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.listing import Entry
from tabletop_ui.kit.paint import draw, ellipse, faint, rounded_rect
from tabletop_ui.kit.text import Paragraph, Run, paragraph

_Index = QModelIndex | QPersistentModelIndex
_Key = Qt.Key

_PADDING = 8
_SIDE = 12
_SIGN = 40
"""The room at a line's end for what choosing it does."""
_CHOOSE = (_Key.Key_Return, _Key.Key_Enter)
_OWN_KEYS = (_Key.Key_Home, _Key.Key_End, _Key.Key_PageUp, _Key.Key_PageDown)
_COMMAND = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.MetaModifier


class Lines(QListWidget):
    """A tap shows a move on the board, and a second tap or Enter makes it."""

    chosen = Signal(Entry)
    back_asked = Signal()
    typed = Signal(str)
    rubbed_out = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.entries: Sequence[Entry] = ()
        self._tapped: int | None = None
        self.setItemDelegate(_Painter(self))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        # Always, since a bar that came and went would change how the lines wrap.
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.verticalScrollBar().rangeChanged.connect(self._mind_bar)
        self.viewport().setAutoFillBackground(False)
        self.clicked.connect(self._tap)
        self._mind_bar()

    @property
    def current(self) -> Entry | None:
        return self.entries[self.currentRow()] if self.currentRow() >= 0 else None

    def fill(self, entries: Sequence[Entry], row: int) -> None:
        """The same words keep their items, so that a screen reader does not begin again."""
        if _words(entries) != _words(self.entries):
            self._tapped = None
            # Or clearing would make each old line current in turn, on a board that has changed.
            self.setCurrentRow(-1)
            self.clear()
            self.entries = entries
            for entry in entries:
                item = QListWidgetItem(entry.label)
                # Some screen readers pass over an item's description.
                item.setData(Qt.ItemDataRole.AccessibleTextRole, spoken(entry))
                self.addItem(item)
        self.entries = entries
        self.setCurrentRow(min(row, len(entries) - 1))

    def forget_tap(self) -> None:
        self._tapped = None

    def event(self, event: QEvent) -> bool:
        is_asking = event.type() == QEvent.Type.ShortcutOverride
        if is_asking and isinstance(event, QKeyEvent) and _is_own(event):
            event.accept()
            return True
        return super().event(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if QAccessible.isActive():
            QTimer.singleShot(0, self, self._name_line)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        entry, key = self.current, event.key()
        if key in _CHOOSE or (key == _Key.Key_Right and entry and entry.inside):
            if entry is not None and not event.isAutoRepeat():
                self.chosen.emit(entry)
        elif key == _Key.Key_Left:
            self.back_asked.emit()
        elif key == _Key.Key_Backspace:
            self.rubbed_out.emit()
        elif _is_typing(event):
            if not (key == _Key.Key_Space and event.isAutoRepeat()):
                self.typed.emit(event.text())
        else:
            super().keyPressEvent(event)

    def _name_line(self) -> None:
        """Once it has the focus, Qt names only the list, not the line that Enter would choose."""
        if self.hasFocus() and self.currentRow() >= 0:
            on_line = QAccessibleEvent(self, QAccessible.Event.Focus)
            on_line.setChild(self.currentRow())
            QAccessible.updateAccessibility(on_line)

    def _tap(self, index: QModelIndex) -> None:
        entry, is_second = self.entries[index.row()], self._tapped == index.row()
        self._tapped = None if is_second else index.row()
        if is_second or entry.inside:
            self.chosen.emit(entry)

    def _mind_bar(self) -> None:
        bar = self.verticalScrollBar()
        bar.setEnabled(bar.maximum() > 0)


def spoken(entry: Entry) -> str:
    parts = entry.label, entry.detail, "Opens a list" * bool(entry.inside)
    return " ".join(part if part[-1] in ".!?…" else f"{part}." for part in parts if part)


def _words(entries: Sequence[Entry]) -> list[str]:
    return [spoken(entry) for entry in entries]


def _is_typing(event: QKeyEvent) -> bool:
    return bool(event.text()) and event.text().isprintable() and not event.modifiers() & _COMMAND


def _is_own(event: QKeyEvent) -> bool:
    """Elsewhere on the screen these are the timeline's."""
    return _is_typing(event) or (event.key() in _OWN_KEYS and not event.modifiers())


class _Painter(QStyledItemDelegate):
    def __init__(self, lines: Lines) -> None:
        super().__init__(lines)
        self._lines = lines

    def sizeHint(self, option: QStyleOptionViewItem, index: _Index) -> QSize:
        height = sum(words.height for words in self._paragraphs(index))
        return QSize(1, max(theme.TOUCH, math.ceil(height) + 2 * _PADDING))

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: _Index) -> None:
        lines, box = self._lines, QRectF(self._lines.visualRect(index))
        entry, is_current = lines.entries[index.row()], index.row() == lines.currentRow()
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if is_current:
            rim = theme.LEGAL if lines.hasFocus() else faint(theme.WHITE, 0.14)
            draw(painter, rounded_rect(box.adjusted(1, 1, -1, -1), 10), theme.RAISED, rim, 2)
        paragraphs = self._paragraphs(index)
        top = box.center().y() - sum(words.height for words in paragraphs) / 2
        for words in paragraphs:
            words.paint(painter, (box.left() + _SIDE, top))
            top += words.height
        sign = box.right() - _SIGN / 2 - 2, box.center().y()
        if entry.inside:
            paint_icon(painter, "chevron-right", sign, 22, theme.QUIET)
        elif entry.act and is_current:
            draw(painter, ellipse(*sign, 14), theme.EMBER)
            paint_icon(painter, "check", sign, 20, theme.ON_EMBER)
        painter.restore()

    def _paragraphs(self, index: _Index) -> list[Paragraph]:
        entry = self._lines.entries[index.row()]
        is_choice = bool(entry.act or entry.inside)
        width = self._lines.viewport().width() - _SIDE - (_SIGN if is_choice else _SIDE)
        label = paragraph((Run(entry.label, bold=is_choice),), theme.enlarged(theme.BODY), width)
        if not entry.detail:
            return [label]
        return [label, paragraph((Run(entry.detail, theme.QUIET),), theme.enlarged(13), width)]
