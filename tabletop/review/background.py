"""An analysis in processes of its own, so that it never holds the interpreter from the window."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing import get_context
from multiprocessing.connection import wait
from os import cpu_count
from threading import Event, Thread
from time import monotonic
from typing import Any, Protocol

from tabletop.engine.game import AnyGame
from tabletop.engine.ledger import Ledger
from tabletop.engine.records import Created, Record
from tabletop.engine.table import Table
from tabletop.engine.values import Viewer
from tabletop.review.analysis import Analysis, merged
from tabletop.review.chances import analyse

_SECONDS_BETWEEN_DRAFTS = 0.1
_MOVES_FOR_ONE, _MOST_WORKERS = 150, 2


class _Outlet(Protocol):
    def send(self, message: Analysis | str, /) -> None: ...


class Job:
    """Of the table as it stands now. No call waits: its owner looks at `latest` now and then."""

    def __init__(self, table: Table, viewer: Viewer) -> None:
        self.latest: Analysis | None = None
        self.failure = ""
        self._cancelled = Event()
        is_long = sum(not node.in_run for node in table.ledger.tree.line) > _MOVES_FOR_ONE
        workers = min(_MOST_WORKERS, cpu_count() or 1) if is_long else 1
        task = table.game, tuple(table.ledger.records), table.head.last_rest().number, viewer
        # Starting a process waits until it has read its task, so even that is left to the thread.
        self._thread = Thread(
            target=self._attend, args=(workers, *task), name="analysis", daemon=True
        )
        self._thread.start()

    @property
    def is_over(self) -> bool:
        """Once it is, its processes have gone."""
        return not self._thread.is_alive()

    def cancel(self) -> None:
        self._cancelled.set()

    def _attend(self, workers: int, *task: object) -> None:
        try:
            with ExitStack() as stack:
                shares = (slice(first, None, workers) for first in range(workers))
                self._gather([stack.enter_context(_worker(*task, share)) for share in shares])
        except EOFError:
            self.failure = "Its process was stopped."
        except OSError as error:
            self.failure = f"Its process could not be run: {error.strerror}."

    def _gather(self, inlets: list[Any]) -> None:
        parts: dict[object, Analysis] = {}
        awaited = list(inlets)
        while awaited and not self._cancelled.is_set():
            ready: list[Any] = wait(awaited, _SECONDS_BETWEEN_DRAFTS)
            for inlet in ready:
                if isinstance(message := inlet.recv(), str):
                    self.failure = message
                    return
                parts[inlet] = message
                if message.progress == 1:
                    awaited.remove(inlet)
            if ready and len(parts) == len(inlets):
                self.latest = merged(list(parts.values()))


@contextmanager
def _worker(*task: object) -> Iterator[Any]:
    """The pipe from a new process. Its type is not the same on every platform."""
    # A fork would copy the window's threads' locks, perhaps while they are held.
    context = get_context("spawn")
    inlet, outlet = context.Pipe(duplex=False)
    with inlet:
        with outlet:
            process = context.Process(target=_work, args=(outlet, *task), daemon=True)
            process.start()
        try:
            yield inlet
        finally:
            process.kill()
            process.join()


def _work(
    outlet: _Outlet,
    game: AnyGame,
    records: Sequence[Record],
    head: int,
    viewer: Viewer,
    share: slice,
) -> None:
    """If the window has gone, sending fails, and that is the end of it."""
    with suppress(BrokenPipeError, KeyboardInterrupt):
        try:
            due = 0.0
            for analysis in analyse(_rebuilt(game, records, head), viewer, share):
                if analysis.progress == 1 or monotonic() >= due:
                    outlet.send(analysis)
                    # The window must read each draft, and a long game's is large.
                    due = monotonic() + _SECONDS_BETWEEN_DRAFTS * (1 + len(records) / 300)
        except Exception as error:  # noqa: BLE001
            # The kind alone, since its message might quote a secret.
            outlet.send(f"It met a fault in the program ({type(error).__name__}).")


def _rebuilt(game: AnyGame, records: Sequence[Record], head: int) -> Table:
    created, started, *others = records
    assert isinstance(created, Created)
    ledger = Ledger(game, created, started)
    for record in others:
        ledger.apply(record)
    ledger.tree.move_head(ledger.node(head))
    return Table(ledger)
