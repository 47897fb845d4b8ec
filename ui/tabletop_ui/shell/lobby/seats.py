"""The players of a new game, a row each."""

import re
from collections.abc import Sequence
from functools import partial
from itertools import count

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from tabletop.engine.players import COLOURS, EDGES, LONGEST_NAME, Colour, Player
from tabletop.engine.traits import Traits
from tabletop.engine.words import fold
from tabletop_ui.kit import theme
from tabletop_ui.kit.controls import Button, Label, Picker
from tabletop_ui.kit.marks import paint_mark


class _ColourButton(Button):
    def __init__(self) -> None:
        super().__init__("Colour", icon_only=True)
        self.colour: Colour = COLOURS[0]

    def set_colour(self, colour: Colour) -> None:
        self.colour = colour
        self.relabel(f"Colour: {colour}. Tap for another.")

    def paint_face(self, painter: QPainter, box: QRectF) -> None:
        paint_mark(painter, self.colour, (box.center().x(), box.center().y()), 12)


class SeatRow(QWidget):
    def __init__(self, traits: Traits, player: Player) -> None:
        super().__init__()
        self.colour = _ColourButton()
        self.colour.set_colour(player.colour)
        self.name = QLineEdit(player.name, maxLength=LONGEST_NAME, placeholderText="Name")
        self.name.setCursorPosition(0)
        self.name.setMinimumWidth(110)
        self.who = Picker("Person or computer")
        self.who.addItem("Person", None)
        for level in traits.levels:
            self.who.addItem(f"Computer, {level}", level)
        # The level remembered from another game may be one that this game lacks.
        self.who.choose(player.computer if player.computer in (None, *traits.levels) else "easy")
        self.edge = Picker("Which edge they sit at")
        for edge in EDGES:
            self.edge.addItem(f"{edge.title()} edge", edge)
        self.edge.choose(player.edge)
        self.remove = Button("Remove this player", icon="close", kind="flat", icon_only=True)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(8)
        for widget in (self.colour, self.name, self.who, self.edge, self.remove):
            row.addWidget(widget, int(widget is self.name))

    def number(self, place: int) -> None:
        """So that a screen reader tells one row's controls from another's."""
        self.name.setAccessibleName(f"Name of player {place}")
        for control in (self.colour, self.who, self.edge, self.remove):
            control.setAccessibleDescription(f"Player {place}")

    def player(self) -> Player:
        name, colour = self.name.text().strip(), self.colour.colour
        return Player(name, colour, self.who.currentData(), self.edge.currentData())


class Seats(QWidget):
    """Rows are in clockwise order. A game master keeps the first, whoever starts."""

    edited = Signal()

    def __init__(self, traits: Traits, remembered: Sequence[Player]) -> None:
        super().__init__()
        self._traits = traits
        self._fixed = traits.fixed_seats
        self.rows: list[SeatRow] = []
        self.add = Button("Add a player", self._add_next, icon="plus")
        self.starter = Picker("Who starts")
        self.starter.setMaximumWidth(theme.enlarged(180))
        self._rows = QVBoxLayout()
        self._rows.setSpacing(8)
        foot = QHBoxLayout()
        foot.setSpacing(8)
        foot.addWidget(self.add)
        foot.addStretch()
        foot.addWidget(Label("Who starts", tone="quiet"))
        foot.addWidget(self.starter)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(theme.GAP)
        column.addLayout(self._rows)
        column.addLayout(foot)
        for player in remembered[: traits.seats[-1]]:
            self._add(player)
        while len(self.rows) < traits.seats[0]:
            self._add_next()

    def as_listed(self) -> tuple[Player, ...]:
        return tuple(row.player() for row in self.rows)

    def in_order_of_play(self) -> tuple[Player, ...]:
        players = self.as_listed()
        first = self._fixed + max(0, self.starter.currentIndex())
        return (*players[: self._fixed], *players[first:], *players[self._fixed : first])

    def fill_with_computers(self, seats: int) -> None:
        while len(self.rows) < seats:
            name = self._unused_name("Computer", len(self.rows) + 1)
            self._add(Player(name, self._unused_colour(), self._traits.usual_level))

    def _unused_colour(self) -> Colour:
        return next(c for c in COLOURS if c not in {player.colour for player in self.as_listed()})

    def _add_next(self) -> None:
        """A newcomer's first game is against the computer, so that they can start at once."""
        players = self.as_listed()
        colour = self._unused_colour()
        if len(players) == 1 and fold(players[0].name) != "computer":
            self._add(Player("Computer", colour, self._traits.levels[0]))
            return
        self._add(Player(self._unused_name("Player", len(players) + 1), colour))

    def _unused_name(self, stem: str, number: int) -> str:
        taken = {fold(player.name) for player in self.as_listed()}
        return next(name for n in count(number) if fold(name := f"{stem} {n}") not in taken)

    def _rename_to_suit(self, row: SeatRow, _index: int) -> None:
        """A name that we gave follows whether the seat is a person's. One that was typed stays."""
        suits, other = ("Computer", "Player") if row.who.currentData() else ("Player", "Computer")
        if re.fullmatch(rf"{other}( \d+)?", row.name.text()):
            row.name.setText(self._unused_name(suits, self.rows.index(row) + 1))

    def _add(self, player: Player) -> None:
        row = SeatRow(self._traits, player)
        row.colour.clicked.connect(partial(self._next_colour, row))
        row.remove.clicked.connect(partial(self._remove, row))
        row.name.textChanged.connect(self._changed)
        row.who.activated.connect(partial(self._rename_to_suit, row))
        self.rows.append(row)
        self._rows.addWidget(row)
        if len(self.rows) == self._fixed:
            self._rows.insertWidget(0, Label(self._traits.master, tone="quiet"))
            self._rows.addWidget(Label("The other players", tone="quiet"))
        self._changed()

    def _remove(self, row: SeatRow) -> None:
        self.rows.remove(row)
        row.hide()
        row.deleteLater()
        self._changed()

    def _next_colour(self, row: SeatRow) -> None:
        """Whoever had that colour gets this row's old one."""
        old = row.colour.colour
        new = COLOURS[(COLOURS.index(old) + 1) % len(COLOURS)]
        for other in self.rows:
            if other.colour.colour == new:
                other.colour.set_colour(old)
        row.colour.set_colour(new)

    def _changed(self) -> None:
        self.add.setEnabled(len(self.rows) < self._traits.seats[-1])
        starting = self.starter.currentData()
        self.starter.clear()
        for row in self.rows[self._fixed :]:
            self.starter.addItem(row.name.text().strip() or "(no name)", id(row))
        self.starter.choose(starting)
        for seat, row in enumerate(self.rows):
            row.number(seat + 1)
            row.remove.setEnabled(seat >= self._fixed and len(self.rows) > self._traits.seats[0])
        self.edited.emit()
