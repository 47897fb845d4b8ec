"""The narrated log, newest first."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar, QSizePolicy

from tabletop.engine.players import Player
from tabletop.engine.values import Sentence
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Panel, paint_heading
from tabletop_ui.kit.gestures import Gestures
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import draw, faint, rounded
from tabletop_ui.kit.text import Paragraph, Run, with_name
from tabletop_ui.shell.table.viewpoint import Viewpoint

_TOP = 46
_ROW = 32


def sentence_runs(
    sentence: Sentence, players: Sequence[Player], colour: str = theme.TEXT
) -> list[Run]:
    """A sentence, with its subject's name in their colour."""
    if sentence.seat is None:
        return [Run(sentence.text, colour)]
    player = players[sentence.seat]
    return with_name(sentence.text, player.name, theme.LIVERIES[player.colour].colour, colour)


class LogPanel(Panel):
    """It narrates only the lines in sight, so a long game costs no more than a short one."""

    def __init__(self, viewpoint: Viewpoint) -> None:
        super().__init__()
        self._viewpoint = viewpoint
        self._dragged = 0.0
        self._scroll = QScrollBar(Qt.Orientation.Vertical, self)
        self._scroll.setPageStep(4)
        self._scroll.valueChanged.connect(self.update)
        self.setAccessibleName("What happened")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        Gestures(self, zooms=False).dragged.connect(self._drag)

    def refresh(self) -> None:
        position = self._viewpoint.position
        self._scroll.setRange(0, max(0, position - 1))
        self._scroll.setValue(0)
        self._scroll.setVisible(position > 2)
        self.setAccessibleDescription(self._viewpoint.timeline.sentence(position).text)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(theme.SIDE_COLUMN, 150)

    def minimumSizeHint(self) -> QSize:
        return QSize(200, _TOP + _ROW + 20)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scroll.setGeometry(self.width() - 12, _TOP, 10, self.height() - _TOP - 10)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._drag(QPointF(0, event.angleDelta().y() / 2))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self._scroll.keyPressEvent(event)

    def paint_contents(self, painter: QPainter) -> None:
        paint_heading(painter, "What happened")
        players, newest = self._viewpoint.table.players, self._viewpoint.position
        painter.setClipRect(QRectF(self.rect()).adjusted(0, 0, 0, -4))
        top = float(_TOP)
        for position in range(newest - self._scroll.value(), -1, -1):
            sentence = self._viewpoint.timeline.sentence(position)
            colour = theme.TEXT if position == newest else theme.QUIET
            words = Paragraph(sentence_runs(sentence, players, colour), 14, self.width() - 58)
            height = max(_ROW, words.height + 12)
            if top > _TOP and top + height > self.height() - 4:
                break
            if position == newest:
                band = rounded(8, top + 1, self.width() - 22, height - 2, 8)
                draw(painter, band, faint(theme.WHITE, 0.06))
            if sentence.seat is not None:
                paint_mark(painter, players[sentence.seat].colour, (25, top + height / 2), 5.5)
            words.paint(painter, (41, top + (height - words.height) / 2))
            top += height

    def _drag(self, by: QPointF) -> None:
        rows, self._dragged = divmod(self._dragged - by.y(), _ROW)
        self._scroll.setValue(self._scroll.value() + int(rows))
