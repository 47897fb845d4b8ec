"""The timeline's slider, marked with rounds and with whose turn began where."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from tabletop.engine.players import Player
from tabletop.engine.values import TurnBegan
from tabletop_ui.kit import theme
from tabletop_ui.kit.layer import Layer, paint_knob
from tabletop_ui.kit.marks import paint_mark
from tabletop_ui.kit.paint import (
    draw,
    faint,
    linear,
    mix,
    painting,
    polyline,
    rounded,
)
from tabletop_ui.kit.text import write
from tabletop_ui.kit.time_axis import MARGIN, TimeAxis
from tabletop_ui.shell.review.badges import Badge

LINE = 32
_MARK_ROOM = 15
_LABEL_ROOM = 56
_PIN_LINE = LINE + 23
_PIN = 9.5
_PIN_REACH = theme.TOUCH / 2


class Slider(TimeAxis):
    """It goes straight to wherever it is pressed. Its marks are painted once and kept."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._marks, self._edition = Layer(), 0
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def remark(self, maximum: int) -> None:
        self.setMaximum(maximum)
        self._edition += 1
        self.update()

    def paint_marks(self, painter: QPainter) -> None:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return QSize(240, 48)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 48)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setSliderDown(True)
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.setSliderPosition(self.position_under(event))

    def paintEvent(self, event: QPaintEvent) -> None:
        x = self.x_of(self.value())
        with painting(self) as painter:
            draw(painter, rounded(MARGIN, LINE - 3, self.length, 6, 3), theme.HOVER)
            cooled = mix(theme.EMBER, theme.PANEL, 0.6)
            embers = linear((MARGIN, 0), (x + 1, 0), cooled, theme.EMBER)
            draw(painter, rounded(MARGIN, LINE - 3, x - MARGIN, 6, 3), embers)
            self._marks.paint(painter, self, self._edition, self.paint_marks)
            if self.isEnabled():
                paint_knob(painter, (x, LINE), 10, theme.LEGAL if self.hasFocus() else theme.EMBER)


class Track(Slider):
    def __init__(self, players: Sequence[Player]) -> None:
        super().__init__("Timeline")
        self._players = players
        self._turns: Sequence[tuple[int, TurnBegan]] = ()
        self._pins: Sequence[tuple[int, Badge]] | None = None
        self._is_on_a_pin = False

    def set_pins(self, pins: Sequence[tuple[int, Badge]] | None) -> None:
        """What a review marks, in a lane of its own beneath the line."""
        if pins is not self._pins:
            self._pins = pins
            self.setFixedHeight(48 if pins is None else _PIN_LINE + 12)
            self.remark(self.maximum())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        """A finger cannot pick one step from hundreds, so a press near a pin goes to the pin."""
        x, shown = event.position().x(), [position for position, _ in self._spaced_pins()]
        near = min(shown, key=lambda position: abs(self.x_of(position) - x), default=0)
        is_in_lane = bool(shown) and event.position().y() > LINE + 8
        self._is_on_a_pin = is_in_lane and abs(self.x_of(near) - x) <= _PIN_REACH
        if self._is_on_a_pin:
            self.setValue(near)
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._is_on_a_pin &= abs(event.position().x() - self.x_of(self.value())) <= _PIN_REACH
        if not self._is_on_a_pin:
            super().mouseMoveEvent(event)

    def set_line(self, end: int, turns: Sequence[tuple[int, TurnBegan]]) -> None:
        if (end, turns) != (self.maximum(), self._turns):
            self._turns = list(turns)
            self.remark(end)

    def paint_marks(self, painter: QPainter) -> None:
        """As many as there is room for."""
        for position, badge in self._pins or ():
            x = self.x_of(position)
            draw(painter, polyline([(x, LINE + 5), (x, LINE + 11)]), None, badge.colour, 1.2)
        for position, badge in self._spaced_pins():
            badge.stamp(painter, (self.x_of(position), _PIN_LINE), _PIN)
        next_label = next_mark = 0.0
        latest_round, last_label = 0, self.width() - theme.enlarged(_LABEL_ROOM)
        for position, turn in self._turns:
            x = self.x_of(position)
            if turn.round > latest_round and next_label <= x < last_label:
                tick = polyline([(round(x) + 0.5, LINE - 24), (round(x) + 0.5, LINE)])
                draw(painter, tick, None, faint(theme.QUIET, 0.45), 1)
                label, font = f"Round {turn.round}", theme.reading(11)
                next_label = write(painter, (x + 6, LINE - 19), label, font, theme.QUIET) + 14
            latest_round = turn.round
            if x >= next_mark:
                paint_mark(
                    painter, self._players[turn.seat].colour, (x, LINE), 5.5, None, theme.PANEL
                )
                next_mark = x + _MARK_ROOM

    def _spaced_pins(self) -> list[tuple[int, Badge]]:
        kept: list[tuple[int, Badge]] = []
        least = 2 * _PIN * max(1, self.maximum()) / self.length
        for position, badge in self._pins or ():
            if all(abs(position - other) > least for other, _ in kept):
                kept.append((position, badge))
        return kept
