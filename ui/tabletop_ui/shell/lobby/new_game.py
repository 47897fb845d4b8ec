"""Setting up a new table: who plays, and with which options."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QScrollArea,
    QScroller,
    QVBoxLayout,
    QWidget,
)

from tabletop.engine.errors import TabletopError
from tabletop.engine.game import AnyGame
from tabletop.engine.opening import new_ledger
from tabletop.engine.traits import OptionValue, Traits
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label, Panel
from tabletop_ui.kit.drawing import stamp
from tabletop_ui.kit.text import Paragraph, Run, write
from tabletop_ui.shell.lobby.boxes import Cover, facts
from tabletop_ui.shell.lobby.option_row import OptionRow
from tabletop_ui.shell.lobby.seats import Seats
from tabletop_ui.shell.menus import Menus
from tabletop_ui.shell.page import Page
from tabletop_ui.shell.settings import Settings

_LARGEST = QSize(1240, 640)


class _Poster(Panel):
    def __init__(self, traits: Traits) -> None:
        super().__init__()
        self._traits = traits

    def paint_contents(self, painter: QPainter) -> None:
        blurb = Paragraph([Run(self._traits.blurb)], 18, self.width() - 44)
        top = self.height() - round(blurb.height) - 66
        stamp(painter, Cover(self._traits.id, self.width(), top), (0, 0))
        blurb.paint(painter, (22, top + 18))
        write(painter, (22, self.height() - 28), facts(self._traits), theme.font(), theme.QUIET)


class NewGame(Page):
    ready = Signal(object)
    """With the new table's ledger."""

    def __init__(self, game: AnyGame, settings: Settings, menus: Menus) -> None:
        super().__init__(menus, game.traits)
        self._game, self._settings = game, settings
        self.header.set_titles(game.traits.title, "New game")
        self.seats = Seats(game.traits, settings.last_players(game.traits.id))
        self.options = [OptionRow(option) for option in game.traits.options]
        self.trouble = Label(tone="trouble", wrap=True)
        self.seats.edited.connect(self.trouble.clear)
        for row in self.options:
            row.edited.connect(self._check_options)
        self.start = Button("Start the game", self._start, icon="play", kind="main")
        self._poster = _Poster(game.traits)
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
        self._body.setMaximumSize(
            _LARGEST.width(), self.height() if is_portrait else _LARGEST.height()
        )
        self._poster.setVisible(is_portrait or self.width() >= 960)

    def _form(self) -> Panel:
        fields = QWidget()
        column = QVBoxLayout(fields)
        column.setContentsMargins(0, 0, 10, 0)
        column.setSpacing(10)
        column.addWidget(Label("Who is playing?", 21, title=True))
        order = "Play goes down this list. On a tablet lying flat, prompts face each player’s edge."
        column.addWidget(Label(order, 13, tone="quiet", wrap=True))
        column.addWidget(self.seats)
        column.addSpacing(8)
        column.addWidget(Label("Options", 21, title=True))
        for row in self.options:
            column.addWidget(row)
        column.addStretch()
        scroll = QScrollArea(widgetResizable=True)
        scroll.setWidget(fields)
        scroll.setFrameShape(QFrame.Shape.NoFrame)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        scroll.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scroll.viewport().setAutoFillBackground(False)
        fields.setAutoFillBackground(False)
        QScroller.grabGesture(scroll.viewport(), QScroller.ScrollerGestureType.TouchGesture)
        foot = QHBoxLayout()
        foot.setContentsMargins(0, 0, 10, 0)
        foot.addWidget(self.trouble, 1)
        foot.addWidget(self.start)
        form = Panel()
        form.setMinimumWidth(590)
        layout = QVBoxLayout(form)
        layout.setContentsMargins(22, 18, 12, 18)
        layout.addWidget(scroll, 1)
        layout.addLayout(foot)
        return form

    def _chosen(self) -> dict[str, OptionValue]:
        return {row.option.name: row.value() for row in self.options}

    def _check_options(self) -> None:
        """So that a faulty file is refused as it is picked."""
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
