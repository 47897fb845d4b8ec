"""The page of turning points and better moves, with the sums for the whole game."""

from collections.abc import Iterable, Sequence
from heapq import nlargest

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Label
from tabletop_ui.shell.review.chances.accounts import Accounts
from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.card import Card
from tabletop_ui.shell.review.chances.progress import Progress

_GAP, _TITLE = 6, 32
_NARROWEST_CARD = 220


class Points(QWidget):
    """Its cards stand in a column, or side by side if there is room."""

    visited = Signal(QWidget)
    """With the card of the swing that the timeline has been taken to."""

    def __init__(self, analyst: Analyst) -> None:
        super().__init__()
        self._analyst = analyst
        self._height = 0
        self.progress = Progress(analyst, self)
        self.cards = [Card(analyst, number, self) for number in (1, 2, 3)]
        self.slips = [Card(analyst, None, self) for _ in self.cards]
        self.accounts = Accounts(analyst, self)
        self.note = Label(size=13, tone="quiet", wrap=True)
        titles = "Turning points", "", "The whole game"
        self._titles = [Label(words, 16, title=True) for words in titles]
        for label in (self.note, *self._titles):
            label.setParent(self)
            label.setIndent(_GAP)
        analyst.changed.connect(self._refresh)
        analyst.moved.connect(self._follow)
        self._refresh()

    def sizeHint(self) -> QSize:
        return QSize(theme.SIDE_COLUMN, self._height)

    def minimumSizeHint(self) -> QSize:
        return QSize(_NARROWEST_CARD, self._height)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def _follow(self) -> None:
        for card in (*self.cards, *self.slips):
            if card.swing is not None and card.swing == self._analyst.visited:
                self.visited.emit(card)

    def _refresh(self) -> None:
        analysis = self._analyst.analysis
        others = [place for place in analysis.slips if place not in analysis.turning_points]
        worst = nlargest(len(self.slips), others, key=lambda place: analysis.swings[place].missed)
        self._deal(self.cards, analysis.turning_points)
        self._deal(self.slips, worst)
        self._titles[1].setText("Slips" if len(others) == len(analysis.slips) else "Other slips")
        self._titles[1].setVisible(bool(worst))
        self._titles[2].setVisible(self._analyst.stage == "done")
        self.accounts.refresh()
        self.note.setText(self._remark(len(others) - len(worst)))
        self.note.setVisible(bool(self.note.text()))
        self._lay_out()

    def _deal(self, cards: Sequence[Card], places: Iterable[int]) -> None:
        swings = (self._analyst.analysis.swings[place] for place in places)
        for card in cards:
            card.present(next(swings, None))

    def _remark(self, slips_without_a_card: int) -> str:
        analyst, analysis = self._analyst, self._analyst.analysis
        if analyst.stage != "done":
            return analyst.failure
        if not analysis.turning_points:
            return "Nothing has moved the chances yet."
        if slips_without_a_card:
            return f"And {slips_without_a_card} more. Each has a notch under the graph."
        return "" if analysis.slips else "The computer found no better move."

    def _lay_out(self) -> None:
        width, title = self.width(), theme.enlarged(_TITLE)
        y = self._stack(0, (self.progress, theme.TOUCH), (self._titles[0], title))
        y = self._place_cards(y, self.cards)
        y = self._place_cards(self._stack(y, (self._titles[1], title)), self.slips)
        note = self.note, self.note.heightForWidth(width) + _GAP
        sums = self.accounts, self.accounts.height_at(width)
        y = self._stack(y, note, (self._titles[2], title), sums)
        if y != self._height:
            self._height = y
            self.updateGeometry()

    def _place_cards(self, y: int, cards: Sequence[Card]) -> int:
        shown = [card for card in cards if not card.isHidden()]
        is_wide = self.width() >= len(cards) * theme.enlarged(_NARROWEST_CARD)
        each = (self.width() + _GAP) // len(cards) - _GAP if is_wide else self.width()
        for row in [shown] if is_wide and shown else [[card] for card in shown]:
            height = max(card.height_at(each) for card in row)
            for place, card in enumerate(row):
                card.setGeometry(place * (each + _GAP), y, each, height)
            y += height + _GAP
        return y

    def _stack(self, y: int, *parts: tuple[QWidget, int]) -> int:
        for part, height in parts:
            if not part.isHidden():
                part.setGeometry(0, y, self.width(), height)
                y += height
        return y
