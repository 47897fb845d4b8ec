"""A turning point or a better move on the board itself, with buttons to watch it or try it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QObject, Signal

from tabletop.engine.values import Move, Seat
from tabletop.review.analysis import Swing
from tabletop_ui.kit import theme
from tabletop_ui.kit.board_view import BoardView
from tabletop_ui.kit.presentation import Choice
from tabletop_ui.kit.text import Run
from tabletop_ui.shell.review.chances.analyst import Analyst
from tabletop_ui.shell.review.chances.words import CHOICE, advice
from tabletop_ui.shell.table.going_back import GoingBack
from tabletop_ui.shell.table.prompt_bar import Cue
from tabletop_ui.shell.table.timeline_bar import TimelineBar


class Commentary(QObject):
    """It lasts from a tap on a card or a mark until the timeline moves."""

    changed = Signal()

    def __init__(
        self, analyst: Analyst, view: BoardView, bar: TimelineBar, going_back: GoingBack
    ) -> None:
        super().__init__(analyst)
        self._analyst, self._viewpoint = analyst, analyst.viewpoint
        self._view, self._bar, self._going_back = view, bar, going_back
        self._swing: Swing | None = None
        analyst.moved.connect(self._follow)

    def cue(self) -> Cue | None:
        """What the prompt says in place of the last thing that happened."""
        swing = self._analyst.visited
        if swing is None or swing.crux != self._viewpoint.position:
            return None
        watch = partial(self._bar.play_until, swing.end)
        if swing.better is None or swing.seat is None:
            runs = Run("Next: ", theme.LEGAL, bold=True), Run(swing.story)
            choices = [
                Choice("Play from here", self._going_back.play_from_here),
                Choice("Watch", watch, main=True, icon="play"),
            ]
            return Cue(runs, "chart-timeline-variant", choices)
        choices = [Choice("Watch", watch, icon="play")]
        if moves := swing.better.moves:
            choices.append(Choice("Try it", partial(self._try, swing.seat, moves), main=True))
        runs_of_advice = advice(swing, self._viewpoint.table.names)
        return Cue(runs_of_advice, "head-lightbulb", choices, rim=CHOICE)

    def _follow(self) -> None:
        swing = self._analyst.visited
        if swing is None and self._swing is None:
            return
        self._swing = swing
        self.changed.emit()
        move = swing and swing.better and swing.better.move
        self._view.show_pointer(self._view.board.pointer(move) if move else None)

    def _try(self, seat: Seat, moves: Sequence[Move]) -> None:
        viewpoint = self._viewpoint

        def play() -> None:
            viewpoint.seek(viewpoint.timeline.end)
            viewpoint.play(seat, moves)
            self._going_back.resumed.emit()

        self._going_back.enter(viewpoint.timeline.node(viewpoint.position), play)
