"""An analysis in a process of its own, so that it never holds the interpreter from the window."""

from collections.abc import Sequence
from contextlib import suppress
from multiprocessing import get_context
from threading import Event, Thread
from time import monotonic
from typing import Protocol

from tabletop.engine.game import AnyGame
from tabletop.engine.ledger import Ledger
from tabletop.engine.records import Created, Record
from tabletop.engine.table import Table
from tabletop.engine.values import Viewer
from tabletop.review.analysis import Analysis
from tabletop.review.chances import analyse

_SECONDS_BETWEEN_DRAFTS = 0.1


class _Outlet(Protocol):
    def send(self, message: Analysis | str, /) -> None: ...


class Job:
    """Of the table as it stands now. No call waits: its owner looks at `latest` now and then."""

    def __init__(self, table: Table, viewer: Viewer) -> None:
        self.latest: Analysis | None = None
        self.failure = ""
        self._cancelled = Event()
        task = table.game, tuple(table.ledger.records), table.head.last_rest().number, viewer
        # Starting a process waits until it has read its task, so even that is left to the thread.
        self._thread = Thread(target=self._attend, args=task, name="analysis", daemon=True)
        self._thread.start()

    @property
    def is_over(self) -> bool:
        """Once it is, the process has gone."""
        return not self._thread.is_alive()

    def cancel(self) -> None:
        self._cancelled.set()

    def _attend(self, *task: object) -> None:
        # A fork would copy the window's threads' locks, perhaps while they are held.
        context = get_context("spawn")
        inlet, outlet = context.Pipe(duplex=False)
        process = context.Process(target=_work, args=(outlet, *task), daemon=True)
        try:
            with outlet:
                process.start()
            while not self._cancelled.is_set() and self._is_awaited:
                if inlet.poll(_SECONDS_BETWEEN_DRAFTS):
                    self._take(inlet.recv())
        except EOFError:
            self.failure = "Its process was stopped."
        except OSError as error:
            self.failure = f"Its process could not be run: {error.strerror}."
        finally:
            if process.pid is not None:
                process.kill()
                process.join()
            inlet.close()

    @property
    def _is_awaited(self) -> bool:
        return not self.failure and (self.latest is None or self.latest.progress < 1)

    def _take(self, message: Analysis | str) -> None:
        if isinstance(message, str):
            self.failure = message
        else:
            self.latest = message


def _work(
    outlet: _Outlet, game: AnyGame, records: Sequence[Record], head: int, viewer: Viewer
) -> None:
    """If the window has gone, sending fails, and that is the end of it."""
    with suppress(BrokenPipeError, KeyboardInterrupt):
        try:
            due = 0.0
            for analysis in analyse(_rebuilt(game, records, head), viewer):
                if analysis.progress == 1 or monotonic() >= due:
                    outlet.send(analysis)
                    due = monotonic() + _SECONDS_BETWEEN_DRAFTS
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
