"""The page of turning points, in a column or side by side, with the sums for the whole game."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Label
from tabletop_ui.shell.review.chances.accounts import Accounts
from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.card import Card
from tabletop_ui.shell.review.chances.progress import Progress

_GAP, _TITLE, _NOTE = 6, 28, 44
_NARROWEST_CARD = 220


class Points(QWidget):
    def __init__(self, analyst: Analyst) -> None:
        super().__init__()
        self._analyst = analyst
        self._height = 0
        self.progress = Progress(analyst, self)
        self.cards = [Card(analyst, number, self) for number in (1, 2, 3)]
        self.accounts = Accounts(analyst, self)
        self._note = Label(size=13, tone="quiet", wrap=True)
        self._titles = [
            Label(words, theme.BODY, title=True) for words in ("Turning points", "The whole game")
        ]
        for label in (self._note, *self._titles):
            label.setParent(self)
        analyst.changed.connect(self._refresh)
        analyst.moved.connect(self._repaint_cards)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(theme.SIDE_COLUMN, self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(_NARROWEST_CARD, self._height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _repaint_cards(self) -> None:
        for card in self.cards:
            card.update()

    def _refresh(self) -> None:
        analyst = self._analyst
        for card in self.cards:
            card.refresh()
        self.accounts.refresh()
        is_level = analyst.stage == "done" and not analyst.analysis.turning_points
        note = analyst.failure if analyst.stage == "failed" else ""
        self._note.setText("Nothing has moved the chances yet." if is_level else note)
        self._note.setVisible(bool(self._note.text()))
        self._titles[1].setVisible(analyst.stage == "done")
        self._lay_out()

    def _lay_out(self) -> None:
        width = self.width()
        y = self._stack(0, (self.progress, theme.TOUCH), (self._titles[0], _TITLE))
        cards = [card for card in self.cards if not card.isHidden()]
        if cards and width >= len(self.cards) * _NARROWEST_CARD:
            each = (width + _GAP) // len(self.cards) - _GAP
            height = max(card.height_at(each) for card in cards)
            for place, card in enumerate(cards):
                card.setGeometry(place * (each + _GAP), y, each, height)
            y += height + _GAP
        else:
            y = self._stack(y, *((card, card.height_at(width)) for card in cards))
        sums = self.accounts, self.accounts.height_at(width)
        y = self._stack(y, (self._note, _NOTE), (self._titles[1], _TITLE), sums)
        if y != self._height:
            self._height = y
            self.updateGeometry()

    def _stack(self, y: int, *parts: tuple[QWidget, int]) -> int:
        for part, height in parts:
            if not part.isHidden():
                part.setGeometry(0, y, self.width(), height)
                y += height + (_GAP if isinstance(part, Card) else 0)
        return y
