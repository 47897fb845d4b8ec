"""The narrated log, newest first."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QScrollBar, QSizePolicy

from tabletop.engine.players import Colour, Player
from tabletop.engine.values import Event, Sentence
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.magnified import Magnified
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import draw, faint, rounded
from tabletop_ui.kit.panel import paint_heading
from tabletop_ui.kit.speech import announce
from tabletop_ui.kit.text import Paragraph, Run, paragraph, with_name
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


class _Entry(Drawing, frozen=True):
    """A sentence beside its subject's mark. As the log moves on, it is only stamped again."""

    runs: tuple[Run, ...]
    colour: Colour | None
    width: int

    @property
    def words(self) -> Paragraph:
        return paragraph(self.runs, 14, self.width - 58)

    def bounds(self) -> QRectF:
        return QRectF(0, 0, max(1, self.width), max(_ROW, math.ceil(self.words.height) + 12))

    def paint(self, painter: QPainter) -> None:
        middle = self.bounds().center().y()
        if self.colour is not None:
            paint_mark(painter, self.colour, (25, middle), 5.5)
        self.words.paint(painter, (41, middle - self.words.height / 2))


class Line(NamedTuple):
    position: int
    entry: Drawing
    top: float
    height: float


class LogPanel(Magnified):
    """It narrates only the lines in sight, so a long game costs no more than a short one."""

    def __init__(self, viewpoint: Viewpoint, point_out: Callable[[Event], bool]) -> None:
        super().__init__()
        self._viewpoint, self._point_out = viewpoint, point_out
        self._picked: int | None = None
        self._dragged, self._untold = 0.0, 0
        self._scroll = QScrollBar(Qt.Orientation.Vertical, self)
        self._scroll.setAccessibleName("Earlier events")
        self._scroll.setPageStep(4)
        self._scroll.valueChanged.connect(self.update)
        self.setAccessibleName("What happened")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.on_tap(self._tap).dragged.connect(self._drag)

    def refresh(self, untold: int = 0) -> None:
        """Without so many of the newest sightings."""
        self._untold = untold
        position = self._position
        told = self._viewpoint.timeline.told_by(position)
        self._scroll.setRange(0, max(0, told - 1))
        self._scroll.setValue(0)
        self._picked = None
        self._show_bar()
        self.setAccessibleDescription(self._viewpoint.timeline.sentence(position).text)
        self.update()

    def wanted_size(self) -> QSize:
        return QSize(theme.SIDE_COLUMN, 150)

    def least_size(self) -> QSize:
        return QSize(200, _TOP + _ROW + 20)

    def resizeEvent(self, event: QResizeEvent) -> None:
        size, top = event.size(), theme.enlarged(_TOP)
        self._scroll.setGeometry(size.width() - 12, top, 10, size.height() - top - 10)
        self._show_bar()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._drag(QPointF(0, event.angleDelta().y() / 2))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space):
            self._tap(QPointF(0, _TOP))
            return
        self._scroll.keyPressEvent(event)
        if event.isAccepted() and (line := next(self.lines(), None)):
            announce(self, self._viewpoint.timeline.sentence(line.position).text, urgent=True)

    def paint_contents(self, painter: QPainter) -> None:
        paint_heading(painter, "What happened")
        if self.hasFocus():
            rim = rounded(1, 1, self.width() - 2, self.height() - 2, theme.RADIUS)
            draw(painter, rim, None, theme.LEGAL, 2)
        painter.setClipRect(QRectF(self.rect()).adjusted(0, 0, 0, -4))
        for position, entry, top, height in self.lines():
            band = rounded(8, top + 1, self.width() - 22, height - 2, 8)
            if position == self._picked:
                draw(painter, band, faint(theme.LEGAL, 0.12), faint(theme.LEGAL, 0.6), 1)
            elif top == _TOP and self._scroll.value() == 0:
                draw(painter, band, faint(theme.WHITE, 0.06))
            stamp(painter, entry, (0, top))

    def lines(self) -> Iterator[Line]:
        """Those in sight."""
        players, timeline = self._viewpoint.table.players, self._viewpoint.timeline
        newest = timeline.told_by(self._position) - 1
        top = float(_TOP)
        for line in range(newest - self._scroll.value(), -1, -1):
            position = timeline.told[line]
            sentence = timeline.sentence(position)
            colour = theme.TEXT if line == newest else theme.QUIET
            mark = None if sentence.seat is None else players[sentence.seat].colour
            entry = _Entry(tuple(sentence_runs(sentence, players, colour)), mark, self.width())
            height = entry.bounds().height()
            if top > _TOP and top + height > self.height() - 4:
                return
            yield Line(position, entry, top, height)
            top += height

    @property
    def _position(self) -> int:
        return max(0, self._viewpoint.position - self._untold)

    def _show_bar(self) -> None:
        """Only if there are lines out of sight."""
        told = self._scroll.maximum() + 1
        is_long = told * _ROW > self.height() - _TOP or len(list(self.lines())) < told
        self._scroll.setVisible(told > 1 and is_long)

    def _tap(self, at: QPointF) -> None:
        for line in self.lines():
            if line.position and line.top <= at.y() < line.top + line.height:
                is_shown = self._point_out(self._viewpoint.timeline.sighting(line.position))
                self._picked = line.position if is_shown else None
                self.update()

    def _drag(self, by: QPointF) -> None:
        rows, self._dragged = divmod(self._dragged - by.y(), theme.enlarged(_ROW))
        self._scroll.setValue(self._scroll.value() + int(rows))
