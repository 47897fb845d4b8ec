"""The Hint: what `hard` would do, in the prompt and on the board, with a button that does it."""

from PySide6.QtCore import QObject, QTimer, Signal

from tabletop.bots.hint import ask_for_hint, may_use_secrets
from tabletop.engine.values import Move, Seat
from tabletop_ui.kit import theme
from tabletop_ui.kit.board_view import BoardView
from tabletop_ui.kit.controls import Button
from tabletop_ui.kit.presentation import Choice
from tabletop_ui.kit.text import Run
from tabletop_ui.shell.table.mind import LOOK_AGAIN, Mind
from tabletop_ui.shell.table.prompt_bar import Cue
from tabletop_ui.shell.table.viewpoint import Viewpoint

ICON = "head-lightbulb-outline"


class Hint(QObject):
    """It lasts until the table or the prompt changes, or it is put away."""

    changed = Signal()

    def __init__(self, viewpoint: Viewpoint, view: BoardView, button: Button) -> None:
        super().__init__(view)
        self._viewpoint, self._view, self._scene = viewpoint, view, view.board
        self._button = button
        self._mind = Mind()
        self._seat: Seat | None = None
        """Whom it is for, from when it is asked for."""
        self._move: Move | None = None
        self._caveat = ""
        self._asked_at: object = None
        self._timer = QTimer(self, interval=LOOK_AGAIN)
        self._timer.timeout.connect(self._look)
        button.clicked.connect(self._toggle)

    def cue(self) -> Cue | None:
        """What the prompt says in place of its own words. Called whenever those may change."""
        self._button.setEnabled(self._is_offered())
        if self._seat is not None and self._gist() != self._asked_at:
            self.forget()
        if self._seat is None:
            return None
        table = self._viewpoint.table
        edge, tray = table.players[self._seat].edge, self._scene.tray()
        if self._move is None:
            cancel = Choice("Cancel", self._put_away)
            return Cue([Run("Thinking…", theme.QUIET)], ICON, [cancel], edge, theme.TEXT, tray)
        advice = table.game.advise(self._scene.frame.view, self._move, table.names)
        runs = [
            Run("Hint", theme.LEGAL, bold=True),
            Run(f": {advice}.", bold=True),
            Run(self._caveat),
        ]
        choices = (
            Choice("Close", self._put_away),
            Choice("Do it", self._make, main=True, icon="check"),
        )
        return Cue(runs, ICON, choices, edge, theme.TEXT, tray)

    def forget(self) -> None:
        self._timer.stop()
        self._mind.forget()
        self._seat = self._move = None
        self._view.show_pointer(None)

    def close(self) -> None:
        self.forget()
        self._mind.close()

    def _is_offered(self) -> bool:
        """Not for a private choice on the open table, where to show it would be to tell it."""
        actor, prompt = self._viewpoint.actor, self._scene.prompt()
        if actor is None or not self._scene.frame.moves:
            return False
        return not (prompt and prompt.private) or self._viewpoint.sees_as(actor)

    def _gist(self) -> object:
        """Of the scene's prompt. It changes once the person begins a move of their own."""
        prompt = self._scene.prompt()
        return prompt and (prompt.lead, [choice.label for choice in prompt.choices])

    def _toggle(self) -> None:
        viewpoint, seat = self._viewpoint, self._viewpoint.actor
        if self._seat is not None or seat is None:
            self._put_away()
            return
        question = ask_for_hint(viewpoint.table, seat, viewpoint.viewer)
        self._caveat = _caveat(viewpoint, seat, self._scene.secret)
        self._seat, self._asked_at = seat, self._gist()
        self._mind.ask(question)
        self._timer.start()
        self.changed.emit()

    def _look(self) -> None:
        self._timer.stop()
        with self._viewpoint.host.minding("while a hint was being worked out"):
            try:
                self._move = self._mind.answer()
            except Exception:
                self.forget()
                raise
        if self._move is None:
            if self._seat is not None:
                self._timer.start()
            return
        self._scene.settle()
        self.changed.emit()
        self._view.show_pointer(self._scene.pointer(self._move))

    def _make(self) -> None:
        seat, move = self._seat, self._move
        self._put_away()
        if seat is not None and move is not None:
            self._viewpoint.play(seat, [move])

    def _put_away(self) -> None:
        self.forget()
        self.changed.emit()


def _caveat(viewpoint: Viewpoint, seat: Seat, secret: str) -> str:
    """What the hint had to do without, so that nobody takes a guess for knowledge."""
    table = viewpoint.table
    is_own = may_use_secrets(table, seat, viewpoint.viewer)
    if not is_own and table.view().in_hands_of(seat) != table.view(seat):
        return f"  It cannot see your {secret}."
    seen = table.timeline(seat).witnessed()
    if table.ledger.result is None and any(sighting.faded() != sighting for sighting in seen):
        return "  It remembers nothing for you."
    return ""
