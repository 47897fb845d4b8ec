"""What can be done with a table as a whole: rename it, export it, play it again."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.engine.errors import TabletopError
from tabletop.engine.opening import rematch
from tabletop.engine.players import Player
from tabletop.engine.words import listed
from tabletop.storage.replay import SUFFIX, write_replay
from tabletop_ui.shell.dialogs import ask, ask_name, pick_destination, tell
from tabletop_ui.shell.table.curtain import Curtain
from tabletop_ui.shell.table.host import Host


class Keeping(QObject):
    rematch_ready = Signal(object)
    """With the new table's ledger."""
    done = Signal(str)

    def __init__(self, host: Host, curtain: Curtain, room: QWidget) -> None:
        super().__init__(room)
        self._host, self._curtain, self._room = host, curtain, room

    def rename(self) -> None:
        table = self._host.table
        ask_name(self._room, table.ledger.title or listed(table.names), self._host.rename)

    def export(self) -> None:
        warning = (
            "A replay file holds every move, every line that was taken back, and every secret."
        )
        if self._host.table.ledger.result is None:
            warning += " Whoever has it could even work out the dice that are yet to be rolled."
        self._curtain.guard("Export the replay", warning, "Choose where…", self._export)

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

    def _export(self) -> None:
        ledger, kinds = self._host.table.ledger, f"Replays (*{SUFFIX})"
        suggestion = f"{ledger.created.game}{SUFFIX}"
        path = pick_destination(self._room, "Export the replay", suggestion, kinds)
        if path is None:
            return
        try:
            write_replay(ledger, path)
        except TabletopError as error:
            tell(self._room, "The replay was not exported", str(error))
        else:
            self.done.emit(f"Exported to {path.name}.")
