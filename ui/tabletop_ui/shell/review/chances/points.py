"""The page of turning points, in a column or side by side, with the sums for the whole game."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from tabletop.review.analysis import Swing
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Label
from tabletop_ui.shell.review.chances.accounts import Accounts
from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.card import Card
from tabletop_ui.shell.review.chances.progress import Progress

_GAP, _TITLE, _NOTE = 6, 32, 44
_NARROWEST_CARD = 220


class Points(QWidget):
    def __init__(self, analyst: Analyst) -> None:
        super().__init__()
        self._analyst = analyst
        self._height = 0
        self.progress = Progress(analyst, self)
        self.cards = [Card(analyst, number, self) for number in (1, 2, 3)]
        self.slip = Card(analyst, None, self)
        self.accounts = Accounts(analyst, self)
        self._note = Label(size=13, tone="quiet", wrap=True)
        titles = "Turning points", "", "The whole game"
        self._titles = [Label(words, 16, title=True) for words in titles]
        for label in (self._note, *self._titles):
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
        if self._slip_to_show()[1] is not self.slip.swing:
            self._refresh()
        for card in (*self.cards, self.slip):
            card.update()

    def _slip_to_show(self) -> tuple[str, Swing | None]:
        """The one where the timeline stands, or else the worst. Turning points have theirs."""
        analysis = self._analyst.analysis
        carded = [analysis.swings[place] for place in analysis.turning_points]
        slips = [swing for swing in analysis.swings if swing.better and swing not in carded]
        worst = max(slips, key=analysis.cost, default=None)
        here = analysis.slip_at(self._analyst.viewpoint.position)
        if here in slips and here is not worst:
            return "A better move here", here
        is_another = any(swing.better for swing in carded)
        return "Another better move" if is_another else "The costliest choice", worst

    def _refresh(self) -> None:
        analyst, analysis = self._analyst, self._analyst.analysis
        swings = (analysis.swings[place] for place in analysis.turning_points)
        for card in self.cards:
            card.present(next(swings, None))
        title, slip = self._slip_to_show()
        self.slip.present(slip)
        self._titles[1].setText(title)
        self._titles[1].setVisible(slip is not None)
        self.accounts.refresh()
        is_level = analyst.stage == "done" and not analyst.analysis.turning_points
        note = analyst.failure if analyst.stage == "failed" else ""
        self._note.setText("Nothing has moved the chances yet." if is_level else note)
        self._note.setVisible(bool(self._note.text()))
        self._titles[2].setVisible(analyst.stage == "done")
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
        y = self._stack(y, (self._titles[1], _TITLE), (self.slip, self.slip.height_at(width)))
        y = self._stack(y, (self._note, _NOTE), (self._titles[2], _TITLE), sums)
        if y != self._height:
            self._height = y
            self.updateGeometry()

    def _stack(self, y: int, *parts: tuple[QWidget, int]) -> int:
        for part, height in parts:
            if not part.isHidden():
                part.setGeometry(0, y, self.width(), height)
                y += height + (_GAP if isinstance(part, Card) else 0)
        return y
