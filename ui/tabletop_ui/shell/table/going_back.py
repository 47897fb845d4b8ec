"""Undo, redo and playing on from the past, with the agreement that each needs."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from tabletop.engine.takeback import needs_agreement, redo_target, undo_target
from tabletop.engine.tree import Node
from tabletop.engine.values import MASTER
from tabletop_ui.shell.dialogs import ask
from tabletop_ui.shell.table.viewpoint import Viewpoint


class GoingBack(QObject):
    """It goes by what its screen's viewer saw, so that no button betrays a hidden move."""

    resumed = Signal()
    """Play goes on from a step in the past."""

    def __init__(self, viewpoint: Viewpoint, screen: QWidget) -> None:
        super().__init__(screen)
        self._viewpoint, self._host, self._screen = viewpoint, viewpoint.host, screen

    @property
    def undo_target(self) -> Node | None:
        return undo_target(self._host.table, self._viewpoint.viewer)

    @property
    def redo_target(self) -> Node | None:
        return redo_target(self._host.table, self._viewpoint.viewer)

    def undo(self) -> None:
        if target := self.undo_target:
            what = "run" if self._undoes_a_run(target) else "move"
            self._go(target, f"Take this {what} back?", resume=False)

    def redo(self) -> None:
        if target := self.redo_target:
            self._host.jump(target)

    def play_from_here(self) -> None:
        target = self._viewpoint.timeline.node(self._viewpoint.position)
        self._go(target, "Play on from here?", resume=True)

    def enter(self, target: Node, arrive: Callable[[], object]) -> None:
        """Take up another line. Once there is a result, nothing is left to agree about."""

        def go() -> None:
            if target is not self._host.table.head:
                self._host.visit(target)
            arrive()

        if self._host.table.ledger.result is None:
            self._with_agreement(target, "Go over to that line?", "Go over", go)
        else:
            go()

    def _undoes_a_run(self, target: Node) -> bool:
        tree = self._host.table.ledger.tree
        return any(node.in_run for node in tree.line[tree.fork(target).depth :])

    def _go(self, target: Node, title: str, resume: bool) -> None:
        def go() -> None:
            self._host.jump(target, resume=resume)
            self._viewpoint.seek(self._viewpoint.timeline.end)
            if resume:
                self.resumed.emit()

        self._with_agreement(target, title, "Play on" if resume else "Go back", go)

    def _with_agreement(self, target: Node, title: str, yes: str, go: Callable[[], object]) -> None:
        host, table = self._host, self._host.table
        if not needs_agreement(table, target, self._viewpoint.viewer):
            go()
            return
        who, agree = " Everyone should agree first.", "We all agree"
        if table.game.traits.master and not table.players[MASTER].computer:
            who, agree = f" The {table.game.traits.master} should agree first.", "Agreed"
        elif sum(player.computer is None for player in table.players) < 2:
            who, agree = "", yes
        past = "a run" if self._undoes_a_run(target) else "a roll or something revealed"
        text = f"That goes back past {past}.{who}"
        text += " The same luck will come up again."
        if table.ledger.result is not None:
            text += " The game’s result stands, and the Timeline menu leads back to how it ended."
        waiting = host.computers_wait
        host.hold(True)
        question = ask(self._screen, title, text, agree, go, "Cancel")
        question.rejected.connect(partial(host.hold, waiting))
