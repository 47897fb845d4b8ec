"""Setting up a new table: who plays, and with which options."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from tabletop.engine.errors import TabletopError
from tabletop.engine.game import AnyGame
from tabletop.engine.opening import new_ledger
from tabletop.engine.players import COLOURS, Player
from tabletop.engine.traits import OptionValue, Traits
from tabletop.engine.words import fold
from tabletop.storage.catalogue import Entry
from tabletop.storage.store import Store
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label, Panel
from tabletop_ui.shell.lobby.adventure_row import AdventureRow
from tabletop_ui.shell.lobby.adventures import Adventures
from tabletop_ui.shell.lobby.option_row import OptionRow
from tabletop_ui.shell.lobby.poster import Poster
from tabletop_ui.shell.lobby.scrolling import scrolling
from tabletop_ui.shell.lobby.seats import Seats
from tabletop_ui.shell.menus import Menus
from tabletop_ui.shell.page import Page
from tabletop_ui.shell.settings import Settings

_LARGEST = QSize(1240, 640)
_ADVENTURE_ROW = 80


class NewGame(Page):
    ready = Signal(object)
    """With the new table's ledger."""

    def __init__(self, game: AnyGame, settings: Settings, menus: Menus, store: Store) -> None:
        super().__init__(menus, game.traits)
        self._game, self._settings = game, settings
        self.header.set_titles(game.traits.title, "New game")
        self.seats = Seats(game.traits, _regulars(game.traits, settings))
        self.options = [OptionRow(option) for option in game.traits.options if not option.folder]
        self._adventures = [
            AdventureRow(Adventures(game, option, _tables(store)), self.seats, self)
            for option in game.traits.options
            if option.folder
        ]
        self.trouble = Label(tone="trouble", wrap=True)
        self.seats.edited.connect(self.trouble.clear)
        for row in self._rows():
            row.edited.connect(self._check_options)
        self.start = Button("Start the game", self._start, icon="play", kind="main")
        self._poster = Poster(game.traits)
        self._show_story()
        self._body = QWidget()
        self._halves = QBoxLayout(QBoxLayout.Direction.LeftToRight, self._body)
        self._halves.setContentsMargins(0, 0, 0, 6)
        self._halves.setSpacing(theme.MARGIN)
        self._halves.addWidget(self._poster, 3)
        self._halves.addWidget(self._form(), 5)
        centred = QHBoxLayout()
        centred.addWidget(self._body)
        self.column.addStretch()
        self.column.addLayout(centred, 100)
        self.column.addStretch()

    def enter(self) -> None:
        self.start.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_portrait = self.height() > self.width()
        ways = QBoxLayout.Direction
        self._halves.setDirection(ways.TopToBottom if is_portrait else ways.LeftToRight)
        tallest = _LARGEST.height() + _ADVENTURE_ROW * len(self._adventures)
        self._body.setMaximumSize(_LARGEST.width(), self.height() if is_portrait else tallest)
        self._poster.setVisible(is_portrait or self.width() >= 960)

    def _form(self) -> Panel:
        column = QVBoxLayout()
        column.setSpacing(10)
        for row in self._adventures:
            column.addWidget(Label(row.option.label, 21, title=True))
            column.addWidget(row)
            column.addSpacing(4)
        column.addWidget(Label("Who is playing?", 21, title=True))
        order = "Play goes down this list. On a tablet lying flat, prompts face each player’s edge."
        column.addWidget(Label(order, 13, tone="quiet", wrap=True))
        column.addWidget(self.seats)
        column.addSpacing(8)
        column.addWidget(Label("Options", 21, title=True))
        for option in self.options:
            column.addWidget(option)
        column.addStretch()
        foot = QHBoxLayout()
        foot.setContentsMargins(0, 0, 10, 0)
        foot.addWidget(self.trouble, 1)
        foot.addWidget(self.start)
        form = Panel()
        form.setMinimumWidth(590)
        layout = QVBoxLayout(form)
        layout.setContentsMargins(22, 18, 12, 18)
        layout.addWidget(scrolling(column), 1)
        layout.addLayout(foot)
        return form

    def _rows(self) -> list[OptionRow | AdventureRow]:
        return [*self._adventures, *self.options]

    def _chosen(self) -> dict[str, OptionValue]:
        return {row.option.name: row.value() for row in self._rows()}

    def _show_story(self) -> None:
        for row in self._adventures:
            self._poster.show_listing(row.listing)

    def _check_options(self) -> None:
        """So that a faulty file is refused as it is picked."""
        self._show_story()
        try:
            self._game.load(self._game.traits.settle(self._chosen()))
            self.trouble.clear()
        except TabletopError as error:
            self.trouble.setText(str(error))

    def _start(self) -> None:
        try:
            ledger = new_ledger(self._game, self.seats.in_order_of_play(), self._chosen())
        except TabletopError as error:
            self.trouble.setText(str(error))
            return
        self._settings.remember(self._game.traits.id, self.seats.as_listed())
        self.ready.emit(ledger)


def _tables(store: Store) -> Sequence[Entry]:
    """A library that cannot be read only means that nothing shows as won."""
    try:
        return store.catalogue().entries
    except TabletopError:
        return ()


def _regulars(traits: Traits, settings: Settings) -> Sequence[Player]:
    """Those who come from another game play together, under the computer as game master."""
    players = settings.last_players(traits.id)
    if not traits.master or traits.id in settings.players:
        return players
    people = [p for p in players if not p.computer and fold(p.name) != "computer"]
    people = people[: traits.seats[-1] - 1] or [Player("Player 1", COLOURS[0])]
    colour = next(c for c in reversed(COLOURS) if all(p.colour != c for p in people))
    return Player("Computer", colour, traits.usual_level), *people
