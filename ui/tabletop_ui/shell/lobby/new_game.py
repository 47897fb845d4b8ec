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
from tabletop.engine.traits import OptionValue
from tabletop.storage.catalogue import Entry
from tabletop.storage.store import Store
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label
from tabletop_ui.kit.panel import Panel
from tabletop_ui.kit.speech import announce
from tabletop_ui.shell.lobby.adventure_row import AdventureRow
from tabletop_ui.shell.lobby.adventures import Adventures
from tabletop_ui.shell.lobby.last_time import last_options, last_players
from tabletop_ui.shell.lobby.option_row import OptionRow
from tabletop_ui.shell.lobby.poster import Poster
from tabletop_ui.shell.lobby.seats import Seats
from tabletop_ui.shell.menus import Menus
from tabletop_ui.shell.page import Page
from tabletop_ui.shell.scrolling import scrolling
from tabletop_ui.shell.settings import Settings
from tabletop_ui.shell.teaching.invitation import HOW_TO_PLAY, ICON

_LARGEST = QSize(1240, 716)
_NARROWEST_POSTER = 370
_NARROWEST_FORM = 590
_ADVENTURE_ROW = 80


class NewGame(Page):
    ready = Signal(object)
    """With the new table's ledger."""

    def __init__(self, game: AnyGame, settings: Settings, menus: Menus, store: Store) -> None:
        super().__init__(menus, game.traits)
        self._game, self._settings = game, settings
        self.header.set_titles(game.traits.title, "New game")
        self.seats = Seats(game.traits, last_players(game.traits, settings))
        last = last_options(game, settings)
        self.options = [
            OptionRow(option, last[option.name])
            for option in game.traits.options
            if not option.folder
        ]
        self._adventures = [
            AdventureRow(
                Adventures(game, option, _tables(store)), last[option.name], self.seats, self
            )
            for option in game.traits.options
            if option.folder
        ]
        self.trouble = Label(tone="trouble", wrap=True)
        self.trouble.hide()
        self.seats.edited.connect(self._report)
        for row in self._rows():
            row.edited.connect(self._check_options)
        self.start = Button("Start the game", self._start, icon="play", kind="main")
        self._primer = Button(HOW_TO_PLAY, menus.primer.trigger, icon=ICON)
        self._is_new = game.traits.id not in settings.players
        self._poster = Poster(game.traits)
        self._show_story()
        self._body = QWidget()
        self._halves = QBoxLayout(QBoxLayout.Direction.LeftToRight, self._body)
        self._halves.setContentsMargins(0, 0, 0, 6)
        self._halves.setSpacing(theme.MARGIN)
        self._halves.addWidget(self._poster, 3)
        self._panel = self._form()
        self._halves.addWidget(self._panel, 5)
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
        tallest = theme.enlarged(_LARGEST.height() + _ADVENTURE_ROW * len(self._adventures))
        widest = theme.enlarged(_LARGEST.width())
        self._body.setMaximumSize(widest, self.height() if is_portrait else tallest)
        form = theme.enlarged(_NARROWEST_FORM)
        self._poster.setVisible(is_portrait or self.width() >= _NARROWEST_POSTER + form)
        self._halves.setStretch(1, 5 if is_portrait else round(5 * theme.magnification**2))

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
        foot.setContentsMargins(0, 6, 10, 0)
        foot.setSpacing(theme.GAP)
        foot.addWidget(self._primer)
        invitation = "New to it? This takes a minute." if self._is_new else ""
        foot.addWidget(Label(invitation, 13, tone="quiet", wrap=True), 1)
        foot.addWidget(self.start)
        form = Panel()
        layout = QVBoxLayout(form)
        layout.setContentsMargins(22, 18, 12, 18)
        layout.addWidget(scrolling(column), 1)
        layout.addWidget(self.trouble)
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
            self._report()
        except TabletopError as error:
            self._report(str(error))

    def _report(self, trouble: str = "") -> None:
        self.trouble.setText(trouble)
        self.trouble.setVisible(bool(trouble))
        announce(self, trouble, urgent=True)

    def _start(self) -> None:
        try:
            ledger = new_ledger(self._game, self.seats.in_order_of_play(), self._chosen())
        except TabletopError as error:
            self._report(str(error))
            return
        self._settings.options[self._game.traits.id] = self._chosen()
        self._settings.remember(self._game.traits.id, self.seats.as_listed())
        self.ready.emit(ledger)


def _tables(store: Store) -> Sequence[Entry]:
    """A library that cannot be read only means that nothing shows as won."""
    try:
        return store.catalogue().entries
    except TabletopError:
        return ()
