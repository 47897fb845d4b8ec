"""Between a table and its screen: where the timeline stands, who may move, and every write."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from tabletop.engine.errors import IllegalMove, TabletopError
from tabletop.engine.table import Table
from tabletop.engine.timeline import Timeline
from tabletop.engine.tree import Node
from tabletop.engine.values import Audience, Event, Move, Seat
from tabletop.storage.store import Store
from tabletop_ui.kit.presentation import Frame


class Host(QObject):
    """After every write, failed or not, the screen is told what the table now holds."""

    changed = Signal(object)
    """With the sightings that led here from the last position, or None after a jump."""
    refused = Signal(str)
    failed = Signal(str)
    """Something could not be saved, and so did not happen."""

    def __init__(self, table: Table, store: Store, from_start: bool = False) -> None:
        super().__init__()
        self.table = table
        self._store = store
        self.position = 0 if from_start else self.timeline.end
        self.computers_wait = table.journal is None or table.head.rest_after() is not None
        """After an undo, and in a replay, they hold still until play resumes."""

    @property
    def timeline(self) -> Timeline:
        return self.table.timeline(Audience.PUBLIC)

    @property
    def is_live(self) -> bool:
        """Whether the screen shows the head."""
        return self.position == self.timeline.end

    @property
    def actor(self) -> Seat | None:
        """The person who may move now."""
        return self._first_awaited(computer=False)

    @property
    def awaited_computer(self) -> Seat | None:
        return self._first_awaited(computer=True)

    def frame(self, news: Sequence[Event] = (), animated: bool = False) -> Frame[Any]:
        actor = self.actor
        return Frame(
            self.timeline.view(self.position),
            awaited=self.table.to_act if self.is_live else (),
            actor=actor,
            moves=() if actor is None else self.table.legal_moves(actor),
            news=news,
            animated=animated,
        )

    def seek(self, position: int) -> None:
        position = min(max(position, 0), self.timeline.end)
        if position != self.position:
            is_next = position == self.position + 1
            self.position = position
            self.changed.emit([self.timeline.sighting(position)] if is_next else None)

    def play(self, seat: Seat, moves: Sequence[Move]) -> None:
        def play_all() -> None:
            for move in moves:
                self.table.play(seat, move)
                self.computers_wait = False

        self._write(play_all, follows_on=True)

    def jump(self, to: Node | None, *, resume: bool = False) -> None:
        self.computers_wait = not resume
        self._write(partial(self.table.jump, to))

    def hold(self, computers_wait: bool) -> None:
        self.computers_wait = computers_wait
        self.changed.emit(None)

    def resume(self) -> None:
        self.hold(False)

    def rename(self, title: str) -> None:
        """Raises, so that the dialog can say what is wrong with the name."""
        try:
            self._keep()
            self.table.rename(title)
        finally:
            self.position = self.timeline.end
            self.changed.emit(None)

    def catch_up(self) -> None:
        try:
            head = self.table.head
            if self.table.catch_up():
                self.computers_wait |= self.table.head is not head
                self.position = self.timeline.end
                self.changed.emit(None)
        except TabletopError as error:
            self._fail(error)

    def _write(self, write: Callable[[], object], follows_on: bool = False) -> None:
        head, seen = self.table.head, self.timeline.end
        try:
            self._keep()
            write()
        except IllegalMove as refusal:
            if self.table.head is not head:
                self._show_head(None)
            self.refused.emit(str(refusal))
        except TabletopError as error:
            self._fail(error)
        else:
            self._show_head(seen if follows_on else None)

    def _keep(self) -> None:
        """A replay that is played on becomes a table in the library. Its file stays as it is."""
        if self.table.journal is None:
            self.table = self._store.add(self.table.ledger)

    def _fail(self, error: TabletopError) -> None:
        self.computers_wait = True
        self._show_head(None)
        self.failed.emit(str(error))

    def _show_head(self, seen: int | None) -> None:
        timeline = self.timeline
        self.position = timeline.end
        fresh = None if seen is None else range(seen + 1, timeline.end + 1)
        self.changed.emit(None if fresh is None else list(map(timeline.sighting, fresh)))

    def _first_awaited(self, computer: bool) -> Seat | None:
        seats = self.table.to_act if self.is_live else ()
        players = self.table.players
        return next((s for s in seats if (players[s].computer is not None) == computer), None)
