"""Between a table and its screens: every write goes through here."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic

from PySide6.QtCore import QObject, Signal

from tabletop.engine.errors import BadRecord, IllegalMove, StorageError, TableChanged, TabletopError
from tabletop.engine.motion import Moment
from tabletop.engine.table import Table
from tabletop.engine.tree import Node
from tabletop.engine.values import Event, Level, Move, Seat
from tabletop.storage.store import Store
from tabletop_ui.kit.clock import Clock


class Host(QObject):
    """After every write, failed or not, the screens are told what the table now holds."""

    changed = Signal(bool)
    """With whether moves were made on from the last head."""
    looked_back = Signal()
    """`in_the_past` has changed."""
    moved = Signal()
    """The run under way has a new `moment`."""
    annotated = Signal()
    """A note or the main line has changed. No board has, so a private note causes no flicker."""
    failed = Signal(str)
    """Something could not be saved or played, and so did not happen."""
    broke = Signal(object, str)
    """The rules have raised. With the error, and when it came up, in words."""

    def __init__(self, table: Table, store: Store, clock: Clock) -> None:
        super().__init__()
        self.table = table
        self.clock = clock
        self.moment: Moment | None = None
        """How far the run under way has got, which may be beyond what is saved."""
        self._store = store
        was_undone = table.ledger.tree.rest_after(table.head) is not None
        self.computers_wait = table.journal is None or was_undone
        """After an undo, and in a replay, they hold still until play resumes."""
        self.in_the_past: set[int] = set()
        """The screens that are showing an earlier step. Computers wait for those too."""
        self.is_animating: Callable[[], bool] = lambda: False
        """Whether the last move is still being shown."""
        self.stood_in_for: Seat | None = None
        """The person who has handed the rest of their turn to the computer."""
        self._taken_up = monotonic()
        self._happened: dict[type, float] = {}
        self._unlisted: Node | None = None
        """Where listing the moves last went wrong."""

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """In a run, nobody's listed move is."""
        return () if self.table.head.in_run else self.table.to_act

    def first_awaited(self, *, computer: bool) -> Seat | None:
        seats = (s for s in self.awaited if (self.level_of(s) is not None) == computer)
        return next(seats, None)

    def level_of(self, seat: Seat) -> Level | None:
        """That of the computer which plays the seat just now, if one does."""
        if seat == self.stood_in_for:
            return self.table.game.traits.usual_level
        return self.table.players[seat].computer

    def hand_over(self, seat: Seat) -> None:
        self.stood_in_for = seat
        self.resume()

    def seconds_since(self, kind: type[Event]) -> float:
        return monotonic() - self._happened.get(kind, self._taken_up)

    def play(self, seat: Seat, moves: Sequence[Move]) -> None:
        """Raises `IllegalMove`, for the screen that asked to show. Earlier moves stand."""

        def play_all() -> None:
            for move in moves:
                try:
                    self.table.play(seat, move)
                except Exception as error:
                    error.add_note(f"The move was {move!r}, by seat {seat}.")
                    raise
                self.computers_wait = False
                self._happened |= {type(step.event): monotonic() for step in self.table.head.steps}
                if self.stood_in_for not in self.table.to_act:
                    self.stood_in_for = None

        self._write(play_all, follows_on=True)

    def play_on(self, steps: Callable[[], object]) -> None:
        """Take some steps of a run. Most store nothing, and then the screens need only move."""
        head = self.table.head
        try:
            steps()
        except IllegalMove as refusal:
            self.refuse_run(refusal)
        except Exception as error:  # noqa: BLE001  (the player is shown it)
            self._recover(error, "during a run")
        else:
            if self.table.head is not head:
                self.changed.emit(True)
            self.moved.emit()

    def refuse_run(self, cause: TabletopError) -> None:
        self.table.abandon_run()
        self.hold(True)
        self.failed.emit(str(cause))

    @contextmanager
    def minding(self, when: str) -> Iterator[None]:
        """For work on the rules' behalf, in which any error at all is a fault of ours."""
        try:
            yield
        except Exception as error:  # noqa: BLE001  (the player is shown it)
            self._break(error, when)

    def fail_to_list(self, error: Exception) -> None:
        """A screen is being drawn, so none is told to draw again. It is reported once a place."""
        self.computers_wait = True
        if self._unlisted is not self.table.head:
            self._unlisted = self.table.head
            self.broke.emit(error, "while the moves were being listed")

    def jump(self, to: Node | None, *, resume: bool = False) -> None:
        self.computers_wait, self.stood_in_for = not resume, None
        self._taken_up, self._happened = monotonic(), {}
        self._write(lambda: self.table.jump(to), follows_on=False)

    def visit(self, to: Node) -> None:
        """Enter another line. Only looking does not bring a replay into the library."""
        if self.table.journal is not None:
            self.jump(to)
        else:
            self.table.jump(to)
            self.hold(True)

    def hold(self, computers_wait: bool) -> None:
        self.computers_wait = computers_wait
        self.changed.emit(False)

    def resume(self) -> None:
        self._unlisted = None
        self.hold(False)

    def note_looking(self, screen: int, is_live: bool) -> None:
        if is_live == (screen in self.in_the_past):
            self.in_the_past ^= {screen}
            self.looked_back.emit()

    def rename(self, title: str) -> None:
        """Raises, so that the dialog can say what is wrong with the name."""
        try:
            self._keep()
            self.table.rename(title)
        finally:
            self.changed.emit(False)

    def annotate(self, write: Callable[[Table], object]) -> None:
        """Raises, so that whoever asked can say what is wrong and keep the words."""
        try:
            self._keep()
            write(self.table)
        except TableChanged:
            self.hold(True)
            raise
        self.annotated.emit()

    def catch_up(self) -> None:
        try:
            head = self.table.head
            if self.table.catch_up():
                self.computers_wait |= self.table.head is not head
                if self.table.head is not head:
                    self.stood_in_for = None
                self.changed.emit(False)
            if self.table.ledger.deleted:
                raise StorageError("This game has been deleted in another window.")
        except TabletopError as error:
            self._fail(error)

    def _write(self, write: Callable[[], object], follows_on: bool) -> None:
        head = self.table.head
        try:
            self._keep()
            write()
        except IllegalMove:
            if self.table.head is not head:
                self.changed.emit(follows_on)
            raise
        except Exception as error:  # noqa: BLE001  (the player is shown it)
            self._recover(error, "while a move was being made")
        else:
            self.changed.emit(follows_on)

    def _keep(self) -> None:
        """A replay that is played on becomes a table in the library. Its file stays as it is."""
        if self.table.journal is None:
            self.table = self._store.add(self.table.ledger)

    def _recover(self, error: Exception, when: str) -> None:
        # A record that was only just made is bad through a fault in the rules, not on the disk.
        if isinstance(error, TabletopError) and not isinstance(error, BadRecord):
            self._fail(error)
        else:
            self._break(error, when)

    def _break(self, error: Exception, when: str) -> None:
        """A move counts only once it is stored, so the table is as it was before the fault."""
        self.table.abandon_run()
        self.stood_in_for = None
        self.hold(True)
        self.broke.emit(error, when)

    def _fail(self, error: TabletopError) -> None:
        self.hold(True)
        self.failed.emit(f"{error} Nothing more was saved.")
