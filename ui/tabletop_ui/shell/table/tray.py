"""The tray beside the prompt: a story, a menu or cards, turned to face the same edge."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QWidget

from tabletop.engine.players import EDGES, Edge
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, icon_button, turning
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.gestures import Gestures
from tabletop_ui.kit.paint import draw, faint, painting, rounded_rect
from tabletop_ui.kit.presentation import Choice, Tray
from tabletop_ui.kit.text import Paragraph, fitted, width_of, write

_HEAD = 54
_SIDE = 16
_BETWEEN = 8
_READING_WIDTH = 800
_SCALES = (1.3, 1.15, 1.0, 0.9, 0.8, 0.7)
"""Pictures are as large as will fit. At the last, the tray scrolls instead."""


class _PictureButton(Button):
    def __init__(self, choice: Choice, picture: Drawing) -> None:
        super().__init__(choice.label, kind="flat")
        self.setAccessibleDescription("Not available." * choice.dimmed)
        self.picture, self.scale, self._dimmed = picture, 1.0, choice.dimmed

    def sizeHint(self) -> QSize:
        return (self.picture.bounds().size() * self.scale).toSize()

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        origin = box.center() - self.picture.bounds().center() * self.scale
        painter.setOpacity(0.35 if self._dimmed else 1)
        stamp(painter, self.picture, (origin.x(), origin.y()), self.scale)


class _Contents(QWidget):
    """The part that scrolls. It is a widget of its own so as to clip its buttons."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.words = Paragraph((), theme.BODY, 1)
        self.quarters = self.scrolled = 0

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            painter.setTransform(turning(self.quarters, self.size())[0])
            self.words.paint(painter, (0, -self.scrolled))


class TrayPanel(QWidget):
    def __init__(self, parent: QWidget, board: QWidget) -> None:
        super().__init__(parent)
        self.tray: Tray | None = None
        self.reach = 0
        """How far it reaches from its edge."""
        self._board = board
        self._contents = _Contents(self)
        self._buttons: list[Button] = []
        self._places: list[QRect] = []
        self._overflow = 0
        self._close = self._control("Close", "close", self.dismiss)
        self._up = self._control("Scroll up", "chevron-up", partial(self._scroll_by, -1))
        self._down = self._control("Scroll down", "chevron-down", partial(self._scroll_by, 1))
        Gestures(self, zooms=False).dragged.connect(self._drag)
        self.hide()

    def fill(self, tray: Tray | None, edge: Edge, room: QSize) -> QSize:
        """Show `tray`, or nothing. Returns its upright size, within `room`."""
        before, self.tray = self.tray, tray
        if _looks(tray) != _looks(before):
            self._make_buttons()
        self.setVisible(tray is not None)
        if tray is None:
            return QSize(0, 0)
        self.setAccessibleName(tray.title)
        self.setAccessibleDescription("".join(run.text for run in tray.text))
        self._contents.quarters = EDGES.index(edge)
        inside = room - QSize(2 * _SIDE, _HEAD + _SIDE)
        needed = self._arrange(tray, inside)
        self._overflow = max(0, needed.height() - inside.height())
        size = needed.boundedTo(inside) + QSize(2 * _SIDE, _HEAD + _SIDE)
        self.reach = size.height()
        self._place()
        self.update()
        return size

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._place()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._scroll_by(-event.angleDelta().y() / 480)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.tray is None:
            return
        transform, size = turning(self._contents.quarters, self.size())
        rim = theme.SECRET if self.tray.secret else faint(theme.WHITE, 0.22)
        serif = _title_font()
        room = size.width() - 2 * _SIDE - theme.TOUCH * len(self._controls())
        with painting(self) as painter:
            painter.setTransform(transform)
            plate = rounded_rect(QRectF(1, 1, size.width() - 2, size.height() - 2), 18)
            draw(painter, plate, theme.PANEL, rim, 1.3)
            write(painter, (_SIDE + 2, 29), fitted(self.tray.title, serif, room), serif)

    def _arrange(self, tray: Tray, inside: QSize) -> QSize:
        """Set the text, and under it the buttons in centred rows."""
        pictures = [button for button in self._buttons if isinstance(button, _PictureButton)]
        reading = min(inside.width(), theme.enlarged(_READING_WIDTH) - 2 * _SIDE)
        self._contents.words = words = Paragraph(tray.text, theme.enlarged(16), reading)
        top = math.ceil(words.height) + theme.GAP * bool(self._buttons) if tray.text else 0
        for scale in _SCALES if pictures else (1.0,):
            for picture in pictures:
                picture.scale = round(scale * theme.magnification, 2)
            sizes = [button.sizeHint() for button in self._buttons]
            rows = _rows(sizes, inside.width() if pictures else reading)
            bottom = (
                top + sum(_extent(row).height() + _BETWEEN for row in rows) - _BETWEEN * bool(rows)
            )
            if bottom <= inside.height():
                break
        titled = math.ceil(width_of(tray.title, _title_font())) + 3 * theme.TOUCH
        width = max(
            min(reading, max(titled, 340)),
            math.ceil(words.width),
            *(_extent(r).width() for r in rows),
        )
        self._places = []
        for row in rows:
            x = (width - _extent(row).width()) // 2 if pictures else 0
            for size in row:
                self._places.append(QRect(x, top, size.width(), size.height()))
                x += size.width() + _BETWEEN
            top += _extent(row).height() + _BETWEEN
        return QSize(width, bottom)

    def _place(self) -> None:
        contents = self._contents
        transform, size = turning(contents.quarters, self.size())
        inside = QRectF(_SIDE, _HEAD, size.width() - 2 * _SIDE, size.height() - _HEAD - _SIDE)
        contents.setGeometry(transform.mapRect(inside).toRect())
        contents.scrolled = min(max(contents.scrolled, 0), self._overflow)
        within = turning(contents.quarters, contents.size())[0]
        for button, place in zip(self._buttons, self._places, strict=False):
            button.quarters = contents.quarters
            scrolled = QRectF(place.translated(0, -contents.scrolled))
            button.setGeometry(within.mapRect(scrolled).toRect())
        controls = self._controls()
        for control in (self._close, self._down, self._up):
            control.setVisible(control in controls)
        for index, control in enumerate(controls, start=1):
            corner = QPointF(size.width() - 6 - index * theme.TOUCH, 6)
            control.quarters = contents.quarters
            control.setGeometry(
                transform.mapRect(QRectF(corner, QSizeF(control.sizeHint()))).toRect()
            )
        self._up.setEnabled(contents.scrolled > 0)
        self._down.setEnabled(contents.scrolled < self._overflow)
        contents.update()

    def _controls(self) -> list[Button]:
        closing = [self._close] if self.tray and self.tray.close else []
        return [*closing, self._down, self._up] if self._overflow else closing

    def _make_buttons(self) -> None:
        had_focus = any(child.hasFocus() for child in self.findChildren(Button))
        for button in self._buttons:
            button.hide()
            button.deleteLater()
        self._buttons, self._places, self._contents.scrolled = [], [], 0
        for index, choice in enumerate(self.tray.choices if self.tray else ()):
            button = Button(choice.label, icon=choice.icon, kind=choice.kind)
            if choice.picture is not None:
                button = _PictureButton(choice, choice.picture)
            button.clicked.connect(partial(self._choose, index))
            button.setParent(self._contents)
            button.show()
            self._buttons.append(button)
        for button in reversed(self._buttons):
            QWidget.setTabOrder(self._board, button)
        if had_focus and self._buttons:
            self._buttons[0].setFocus(Qt.FocusReason.TabFocusReason)
        elif had_focus:
            self._board.setFocus()

    def _control(self, label: str, icon: str, act: Callable[[], object]) -> Button:
        control = icon_button(label, act, icon)
        control.setParent(self)
        return control

    def _choose(self, index: int) -> None:
        if self.tray is not None:
            self.tray.choices[index].act()

    def dismiss(self) -> None:
        if self.tray and self.tray.close:
            self.tray.close()

    def _drag(self, by: QPointF) -> None:
        upright = QTransform().rotate(-90 * self._contents.quarters).map(by)
        self._contents.scrolled -= round(upright.y())
        self._place()

    def _scroll_by(self, pages: float) -> None:
        self._contents.scrolled += round(pages * (self.reach - _HEAD - _SIDE) * 0.8)
        self._place()


def _title_font() -> QFont:
    return theme.reading(20, bold=True, serif=True)


def _rows(sizes: list[QSize], width: int) -> list[list[QSize]]:
    rows: list[list[QSize]] = []
    for size in sizes:
        if not rows or _extent([*rows[-1], size]).width() > width:
            rows.append([])
        rows[-1].append(size.boundedTo(QSize(width, size.height())))
    return rows


def _extent(row: list[QSize]) -> QSize:
    width = sum(size.width() + _BETWEEN for size in row) - _BETWEEN
    return QSize(width, max(size.height() for size in row))


def _looks(tray: Tray | None) -> object:
    """While these stay the same so do the buttons, one of which may be under a finger."""
    return tray and [
        (choice.label, choice.main, choice.picture, choice.dimmed) for choice in tray.choices
    ]
