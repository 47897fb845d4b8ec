"""The new game's adventure, and whether the party suits it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from tabletop.engine.traits import OptionValue
from tabletop_ui.kit.controls import Button, Label
from tabletop_ui.shell.lobby.adventure_cards import AdventureButton
from tabletop_ui.shell.lobby.adventure_sheet import AdventureSheet
from tabletop_ui.shell.lobby.adventures import Adventures, Listing
from tabletop_ui.shell.lobby.seats import Seats


class AdventureRow(QWidget):
    edited = Signal()

    def __init__(
        self, adventures: Adventures, choice: OptionValue, seats: Seats, page: QWidget
    ) -> None:
        super().__init__()
        self.option = adventures.option
        self.listing = adventures.look_up(choice)
        self._adventures, self._seats, self._page = adventures, seats, page
        self._card = AdventureButton(self.listing, self._ask, "Change the adventure")
        self.advice = Label(size=13, tone="quiet", wrap=True)
        self._fill = Button("Fill up with computers", self._fill_seats, icon="plus")
        foot = QHBoxLayout()
        foot.addWidget(self.advice, 1)
        foot.addWidget(self._fill)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self._card)
        column.addLayout(foot)
        seats.edited.connect(self._advise)
        self._advise()

    def value(self) -> OptionValue:
        return self.listing.choice

    def _ask(self) -> None:
        AdventureSheet(self._page, self._adventures, self.listing, self._take).open()

    def _take(self, listing: Listing) -> None:
        self.listing = listing
        self._card.show_listing(listing)
        self._advise()
        self.edited.emit()

    def _advise(self) -> None:
        brief, seated = self.listing.brief, len(self._seats.rows)
        fewest, most = brief.seats if brief else (seated, seated)
        verdict = "harder with fewer" if seated < fewest else "easier with more"
        self.advice.setText(f"It is written for {brief.party}, and {verdict}." if brief else "")
        self.advice.setVisible(not fewest <= seated <= most)
        self._fill.setVisible(seated < fewest)

    def _fill_seats(self) -> None:
        if self.listing.brief is not None:
            self._seats.fill_with_computers(self.listing.brief.seats[0])
