"""What the menus and buttons do to a table, with the questions that each must ask first."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.engine.errors import TabletopError
from tabletop.engine.opening import rematch
from tabletop.engine.players import Player
from tabletop.engine.takeback import needs_agreement, redo_target, undo_target
from tabletop.engine.tree import Node
from tabletop.engine.words import listed
from tabletop.storage.replay import SUFFIX, write_replay
from tabletop_ui.shell.dialogs import NameQuestion, ask, pick_destination, tell
from tabletop_ui.shell.table.host import Host


class Commands(QObject):
    rematch_ready = Signal(object)
    """With the new table's ledger."""
    done = Signal(str)

    def __init__(self, host: Host, screen: QWidget) -> None:
        super().__init__(screen)
        self._host, self._screen = host, screen

    def undo(self) -> None:
        if target := undo_target(self._host.table):
            self._go_back(target, "Take this move back?", resume=False)

    def redo(self) -> None:
        if target := redo_target(self._host.table):
            self._host.jump(target)

    def play_from_here(self) -> None:
        target = self._host.timeline.node(self._host.position)
        self._go_back(target, "Play on from here?", resume=True)

    def rename(self) -> None:
        table = self._host.table
        name = table.ledger.title or listed(table.names)
        NameQuestion(self._screen, name, self._host.rename).open()

    def export(self) -> None:
        warning = (
            "A replay file holds the whole game: every move, every line that was taken back, and"
            " every secret, even the dice that are yet to be rolled. Anyone with the file can read"
            " them."
        )
        ask(self._screen, "Export the replay", warning, "Choose where…", self._export)

    def rematch(self) -> None:
        """The first seat has an edge, so offer it to the next player. A game master stays first."""
        table = self._host.table
        fixed = int(table.game.traits.master)
        head, rest = table.players[:fixed], table.players[fixed:]
        if len(rest) < 2:
            self._begin(table.players)
            return
        question = ask(
            self._screen,
            "Who starts the rematch?",
            f"{rest[0].name} went first last time, and going first helps a little.",
            "The next player starts",
            partial(self._begin, (*head, *rest[1:], rest[0])),
        )
        question.add_answer("Same order", partial(self._begin, table.players))

    def _begin(self, players: Sequence[Player]) -> None:
        self.rematch_ready.emit(rematch(self._host.table.ledger, players))

    def _go_back(self, target: Node, title: str, resume: bool) -> None:
        host, table = self._host, self._host.table
        go = partial(host.jump, target, resume=resume)
        if not needs_agreement(table, target):
            go()
            return
        who, agree = "Everyone", "We all agree"
        if table.game.traits.master:
            who, agree = table.names[0], "Agreed"
        text = (
            f"That goes back past a roll or something revealed. {who} should agree first."
            " The same luck will come up again."
        )
        waiting = host.computers_wait
        host.hold(True)
        question = ask(self._screen, title, text, agree, go, "Keep playing")
        question.rejected.connect(partial(host.hold, waiting))

    def _export(self) -> None:
        ledger = self._host.table.ledger
        suggestion = f"{ledger.created.game}{SUFFIX}"
        path = pick_destination(
            self._screen, "Export the replay", suggestion, f"Replays (*{SUFFIX})"
        )
        if path is None:
            return
        try:
            write_replay(ledger, path)
        except TabletopError as error:
            tell(self._screen, "The replay was not exported", str(error))
        else:
            self.done.emit(f"Exported to {path.name}.")
