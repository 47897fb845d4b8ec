"""What can be done with a table as a whole: rename it, or play it again."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.engine.opening import rematch
from tabletop.engine.players import Player
from tabletop.engine.words import listed
from tabletop_ui.shell.dialogs import ask, ask_name
from tabletop_ui.shell.table.host import Host


class Keeping(QObject):
    rematch_ready = Signal(object)
    """With the new table's ledger."""

    def __init__(self, host: Host, room: QWidget) -> None:
        super().__init__(room)
        self._host, self._room = host, room

    def rename(self) -> None:
        table = self._host.table
        ask_name(self._room, table.ledger.title or listed(table.names), self._host.rename)

    def return_to_result(self) -> None:
        """After trying something else, go back to the line on which the game was decided."""
        self._host.jump(self._host.table.ledger.ending)

    def rematch(self) -> None:
        """The first seat has an edge, so offer it to the next player. A game master stays first."""
        table = self._host.table
        fixed = table.game.traits.fixed_seats
        head, rest = table.players[:fixed], table.players[fixed:]
        if len(rest) < 2:
            self._begin(table.players)
            return
        question = ask(
            self._room,
            "Who starts the rematch?",
            f"{rest[0].name} went first last time, and going first helps a little.",
            "The next player starts",
            partial(self._begin, (*head, *rest[1:], rest[0])),
        )
        question.add_answer("Same order", partial(self._begin, table.players))

    def _begin(self, players: Sequence[Player]) -> None:
        self.rematch_ready.emit(rematch(self._host.table.ledger, players))
