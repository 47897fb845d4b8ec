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
from tabletop_ui.shell.teaching.primer import ICON

_PADDING = 12
_BADGE = 28
_BETWEEN = 6


class _InkButton(Button):
    """Words alone, for parchment."""

    def __init__(self, label: str, act: Callable[[], object]) -> None:
        super().__init__(label, act, kind="bare")

    def sizeHint(self) -> QSize:
        return QSize(round(width_of(self.label, theme.reading(14))) + 12, theme.TOUCH)

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        font, y = theme.reading(14), box.center().y()
        end = write(painter, (4, y), self.label, font, theme.INK)
        painter.fillRect(QRectF(4, y + font.pixelSize() * 0.6, end - 4, 1), theme.INK)


class TipCard(QWidget):
    def __init__(
        self,
        parent: QWidget,
        got_it: Callable[[], object],
        no_more: Callable[[], object],
        how_to_play: Callable[[], object],
    ) -> None:
        super().__init__(parent)
        self.tip = Tip("", "")
        self.edge: Edge = "bottom"
        self._got_it = Button("Got it", got_it)
        self._no_more = _InkButton("No more tips", no_more)
        self._primer = Button("How to play", how_to_play, icon=ICON, kind="main")
        for button in (self._primer, self._got_it, self._no_more):
            button.setParent(self)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.hide()

    def fill(self, tip: Tip, edge: Edge, offers_primer: bool) -> None:
        self.tip, self.edge = tip, edge
        self._primer.setVisible(offers_primer)
        self.setAccessibleName(f"Tip: {tip.title}. {tip.text}")

    def size_in(self, room: QSize) -> QSize:
        """As wide as the room, for its reader, and larger than it only where it must be."""
        is_sideways = self.edge in ("left", "right")
        room = room.transposed() if is_sideways else room
        buttons = self._got_it.sizeHint().width() + self._no_more.sizeHint().width()
        width = max(min(room.width(), theme.enlarged(theme.SIDE_COLUMN)), buttons + 2 * _PADDING)
        # Sideways, one that is too tall would reach over the board, so it grows along the column.
        while is_sideways and self._height_at(width) > room.height() and width < 2 * room.height():
            width += 20
        size = QSize(width, self._height_at(width))
        return size.transposed() if is_sideways else size

    def lay_at(self, place: QRect) -> None:
        self.setGeometry(place)
        quarters = EDGES.index(self.edge)
        transform, size = turning(quarters, place.size())
        foot = QRectF(_PADDING, 0, size.width() - 2 * _PADDING, theme.TOUCH)
        foot.moveBottom(size.height() - _PADDING)
        spare = [foot.width() - each.sizeHint().width() for each in (self._got_it, self._no_more)]
        for button, upright in (
            (self._got_it, foot.adjusted(spare[0], 0, 0, 0)),
            (self._no_more, foot.adjusted(0, 0, -spare[1], 0)),
            (self._primer, foot.translated(0, -theme.TOUCH - _BETWEEN)),
        ):
            button.quarters = quarters
            button.setGeometry(transform.mapRect(upright).toRect())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        transform, size = turning(EDGES.index(self.edge), self.size())
        title, text = self._words(size.width())
        box = QRectF(1, 1, size.width() - 2, size.height() - 2)
        paper = lit(theme.PARCHMENT, 0.7), shaded(theme.PARCHMENT, 0.04)
        heading = max(_BADGE, title.height)
        badge = _PADDING + _BADGE / 2, _PADDING + heading / 2
        with painting(self) as painter:
            painter.setTransform(transform)
            plate = rounded_rect(box, theme.RADIUS - 1)
            draw(painter, plate, linear((0, 0), (0, box.height()), *paper), theme.LEGAL, 2)
            draw(painter, ellipse(*badge, _BADGE / 2), theme.INK)
            paint_icon(painter, "lightbulb-on", badge, 18, theme.LEGAL)
            title.paint(painter, (_PADDING + _BADGE + 8, badge[1] - title.height / 2))
            text.paint(painter, (_PADDING + 2, _PADDING + heading + _BETWEEN))

    def _words(self, width: int) -> tuple[Paragraph, Paragraph]:
        room = width - 2 * _PADDING - 2
        title = [Run(self.tip.title, theme.INK, bold=True)]
        return (
            Paragraph(title, theme.enlarged(17), room - _BADGE - 6),
            Paragraph([Run(self.tip.text, theme.INK)], theme.enlarged(theme.BODY), room),
        )

    def _height_at(self, width: int) -> int:
        title, text = self._words(width)
        rows = 1 if self._primer.isHidden() else 2
        words = max(_BADGE, title.height) + _BETWEEN + text.height + 2
        return math.ceil(words) + rows * (theme.TOUCH + _BETWEEN) + 2 * _PADDING
