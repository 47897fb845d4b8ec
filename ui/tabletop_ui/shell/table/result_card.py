"""The result screen: who won, a breakdown, and what to do next."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from tabletop.engine.players import Player
from tabletop.engine.values import Outcome
from tabletop.engine.words import listed
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, shorten_to_fit
from tabletop_ui.kit.drawing import Drawing, stamp
from tabletop_ui.kit.icons import paint_icon
from tabletop_ui.kit.magnified import Magnified
from tabletop_ui.kit.paint import draw, faint, linear, rounded, rounded_rect
from tabletop_ui.kit.presentation import Choice, Standing
from tabletop_ui.kit.text import fitted, largest_serif, width_of, write

_LONGEST_NAMES = 44
_HEAD = 92
_ROW = 36
_COLUMN = 132
_NAMES = 170


def verdict(outcome: Outcome, players: Sequence[Player]) -> str:
    names = [players[seat].name for seat in outcome.winners]
    if not names:
        return "Nobody wins this time."
    if len(listed(names)) > _LONGEST_NAMES:
        return f"{len(names)} players win together!"
    return f"{listed(names)} {'wins' if len(names) == 1 else 'win'}!"


class ResultCard(Magnified):
    def __init__(
        self,
        outcome: Outcome,
        players: Sequence[Player],
        standings: Sequence[Standing],
        portraits: Sequence[Drawing],
        choices: Sequence[Choice],
        words: str = "",
    ) -> None:
        super().__init__()
        self._outcome, self._players = outcome, players
        self._standings, self._portraits = standings, portraits
        self.setAccessibleName(words or verdict(outcome, players))
        self.setAccessibleDescription(" ".join(map(self._in_words, standings)))
        row = QHBoxLayout()
        row.setSpacing(10)
        row.addStretch()
        self.buttons = [Button(c.label, c.act, icon=c.icon, kind=c.kind) for c in choices]
        for button in self.buttons:
            row.addWidget(button)
        row.addStretch()
        column = QVBoxLayout(self)
        column.setContentsMargins(16, 0, 16, 16)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetNoConstraint)
        column.addStretch()
        column.addLayout(row)

    def wanted_size(self) -> QSize:
        width = max(600, _NAMES + 74 * len(self._standings[0].figures))
        return QSize(width, _HEAD + _ROW * len(self._standings) + theme.TOUCH + 30)

    def resizeEvent(self, event: QResizeEvent) -> None:
        shorten_to_fit(self.buttons[::-1], event.size().width() - 32, 10)

    def paint_contents(self, painter: QPainter) -> None:
        box = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        shine = linear((0, 0), (0, 90), faint(theme.LEGAL, 0.16), faint(theme.LEGAL, 0))
        draw(painter, rounded_rect(box, theme.RADIUS), shine, faint(theme.LEGAL, 0.7), 1.5)
        serif = largest_serif(self.accessibleName(), theme.BANNER, self.width() - 110)
        words = fitted(self.accessibleName(), serif, self.width() - 110)
        left = (self.width() - width_of(words, serif) - 46) / 2
        icon = "trophy" if self._outcome.winners else "flag-checkered"
        paint_icon(painter, icon, (left + 17, 38), 34, theme.LEGAL)
        write(painter, (left + 46, 38), words, serif)
        for column, (heading, _) in enumerate(reversed(self._standings[0].figures)):
            at = self._column_x(column), _HEAD - 12
            write(painter, at, heading, theme.font(theme.SMALL), theme.QUIET, "centre")
        for row, standing in enumerate(self._standings):
            self._paint_standing(painter, standing, _HEAD + row * _ROW)

    def _in_words(self, standing: Standing) -> str:
        figures = ", ".join(f"{heading} {value}" for heading, value in standing.figures)
        return f"{self._players[standing.seat].name}: {figures}."

    def _paint_standing(self, painter: QPainter, standing: Standing, top: float) -> None:
        middle, won = top + _ROW / 2, standing.seat in self._outcome.winners
        if won:
            draw(
                painter,
                rounded(14, top + 1, self.width() - 28, _ROW - 2, 9),
                faint(theme.LEGAL, 0.13),
            )
        stamp(painter, self._portraits[standing.seat], (38, middle), 0.64)
        font = theme.font(16, bold=won)
        room = self._column_x(len(standing.figures) - 0.5) - 56
        write(painter, (62, middle), fitted(self._players[standing.seat].name, font, room), font)
        for column, (_, value) in enumerate(reversed(standing.figures)):
            write(painter, (self._column_x(column), middle), value, font, align="centre")

    def _column_x(self, from_right: float) -> float:
        column = min(_COLUMN, (self.width() - _NAMES) / len(self._standings[0].figures))
        return self.width() - 18 - (from_right + 0.5) * column
