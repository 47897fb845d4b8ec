"""A tip on parchment, turned to face the edge of whoever it is for."""

import math
from collections.abc import Callable

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tabletop.engine.players import EDGES, Edge
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, turning
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.paint import draw, ellipse, linear, lit, painting, rounded_rect, shaded
from tabletop_ui.kit.teacher import Tip
from tabletop_ui.kit.text import Paragraph, Run, width_of, write
from tabletop_ui.shell.teaching.invitation import HOW_TO_PLAY, ICON

_PADDING = 12
_BADGE = 28
_BETWEEN = 6
_RIM = 6
"""Round the buttons of a tight card."""
_NARROWEST = 230


class _InkButton(Button):
    """For parchment: its words underlined, or else its icon."""

    def __init__(self, label: str, act: Callable[[], object], icon: str) -> None:
        super().__init__(label, act, icon=icon, kind="bare")

    def sizeHint(self) -> QSize:
        words = round(width_of(self.label, theme.reading(14))) + 12
        return QSize(theme.TOUCH if self._icon_only else words, theme.TOUCH)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        font, y = theme.reading(14), box.center().y()
        if self._icon and self._icon_only:
            paint_icon(painter, self._icon, (box.center().x(), y), 24, theme.INK)
        else:
            end = write(painter, (4, y), self.label, font, theme.INK)
            painter.fillRect(QRectF(4, y + font.pixelSize() * 0.6, end - 4, 1), theme.INK)


class TipCard(QWidget):
    """Its two buttons are in a row at its foot, or on a tight card are icons beside its title."""

    def __init__(
        self,
        parent: QWidget,
        got_it: Callable[[], object],
        no_more: Callable[[], object],
        how_to_play: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self.tip = Tip("", "")
        self._edge: Edge = "bottom"
        self._is_tight = self._has_more = False
        self._got_it = Button("Got it", got_it)
        self._no_more = self._aside = _InkButton("No more tips", no_more, "lightbulb-off-outline")
        self._primer = _InkButton(HOW_TO_PLAY, how_to_play, ICON)
        for button in (self._got_it, self._primer, self._no_more):
            button.setParent(self)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def fill(self, tip: Tip, edge: Edge, *, has_more: bool, offers_primer: bool) -> None:
        self.tip, self._edge, self._has_more = tip, edge, has_more
        self._aside = self._primer if offers_primer else self._no_more
        for button in (self._primer, self._no_more):
            button.setVisible(button is self._aside)
        self.setAccessibleName(tip.aloud)

    def size_in(self, room: QSize, is_tight: bool) -> QSize:
        """As wide as the room, for its reader, and larger than it only where it must be."""
        self._dress(is_tight)
        is_sideways = self._edge in ("left", "right")
        room = room.transposed() if is_sideways else room
        buttons = self._got_it.sizeHint().width() + self._aside.sizeHint().width() + 2 * _PADDING
        width = max(min(room.width(), theme.enlarged(theme.SIDE_COLUMN)), buttons, _NARROWEST)
        # Sideways, one that is too tall would reach over the board, so it grows along the column.
        while is_sideways and self._height_at(width) > room.height() and width < 2 * room.height():
            width += 20
        size = QSize(width, self._height_at(width))
        return size.transposed() if is_sideways else size

    def lay_at(self, place: QRect, is_tight: bool) -> None:
        self._dress(is_tight)
        self.setGeometry(place)
        quarters = EDGES.index(self._edge)
        transform, size = turning(quarters, place.size())
        main, aside = (QRect(0, 0, b.sizeHint().width(), theme.TOUCH) for b in self._buttons())
        if is_tight:
            main.translate(size.width() - _RIM - main.width(), _RIM)
            aside.translate(main.left() - aside.width(), _RIM)
        else:
            top = size.height() - _PADDING - theme.TOUCH
            main.translate(size.width() - _PADDING - main.width(), top)
            aside.translate(_PADDING, top)
        for button, upright in zip(self._buttons(), (main, aside), strict=True):
            button.quarters = quarters
            button.setGeometry(transform.mapRect(QRectF(upright)).toRect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        transform, size = turning(EDGES.index(self._edge), self.size())
        title, text, head = self._words(size.width())
        box = QRectF(1, 1, size.width() - 2, size.height() - 2)
        paper = lit(theme.PARCHMENT, 0.7), shaded(theme.PARCHMENT, 0.04)
        left, middle = _PADDING + 2, head / 2 + 2
        with painting(self) as painter:
            painter.setTransform(transform)
            plate = rounded_rect(box, theme.RADIUS - 1)
            draw(painter, plate, linear((0, 0), (0, box.height()), *paper), theme.LEGAL, 2)
            spare = size.height() - self._height_at(size.width())
            text.paint(painter, (left, head + spare / 3))
            if not self._is_tight:
                badge = _PADDING + _BADGE / 2, middle
                draw(painter, ellipse(*badge, _BADGE / 2), theme.INK)
                paint_icon(painter, "lightbulb-on", badge, 18, theme.LEGAL)
                left += _BADGE + _BETWEEN
            title.paint(painter, (left, middle - title.height / 2))

    def _buttons(self) -> tuple[Button, Button]:
        return self._got_it, self._aside

    def _dress(self, is_tight: bool) -> None:
        self._is_tight = is_tight
        label, icon = ("Next tip", "arrow-right") if self._has_more else ("Got it", "check")
        self._got_it.relabel(label, icon if is_tight else None)
        for button in self._buttons():
            button.shorten(is_tight)

    def _words(self, width: int) -> tuple[Paragraph, Paragraph, float]:
        """The title, the text, and how far down that begins."""
        room = width - 2 * _PADDING - 2
        beside = 2 * theme.TOUCH - _RIM if self._is_tight else _BADGE + _BETWEEN
        title = Paragraph([Run(self.tip.title, theme.INK, True)], theme.enlarged(17), room - beside)
        text = Paragraph([Run(self.tip.text, theme.INK)], theme.enlarged(theme.BODY), room)
        return title, text, max(theme.TOUCH + _RIM + 2, title.height + 2 * _BETWEEN)

    def _height_at(self, width: int) -> int:
        _, text, head = self._words(width)
        foot = 0 if self._is_tight else _BETWEEN + theme.TOUCH
        return math.ceil(head + text.height) + foot + _PADDING
