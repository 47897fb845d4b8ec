"""An analysis in processes of its own, so that it never holds the interpreter from the window."""

from collections.abc import Iterator
from functools import partial
from queue import SimpleQueue

from tabletop.bots.processes import WorkerLost, Workers, cores, give_way
from tabletop.engine.table import Table
from tabletop.engine.values import Viewer
from tabletop.review.analysis import Analysis, Finding
from tabletop.review.chances import Study
from tabletop.review.snapshot import Snapshot

_MOVES_FOR_ONE, _MOST_WORKERS = 150, 2


class Job:
    """Of the table as it stands now. Its owner calls `collect` now and then, and then `close`."""

    def __init__(self, table: Table, viewer: Viewer) -> None:
        self.latest: Analysis | None = None
        self.is_over, self.failure = False, ""
        self._inbox: SimpleQueue[Analysis | Finding] = SimpleQueue()
        self._findings: list[Finding] = []
        is_long = sum(not node.in_run for node in table.ledger.tree.line) > _MOVES_FOR_ONE
        count = min(_MOST_WORKERS, cores()) if is_long else 1
        self._workers = Workers(count)
        work = partial(_work, Snapshot.of(table), viewer)
        self._shares = [
            self._workers.stream(partial(work, first, count), self._inbox.put)
            for first in range(count)
        ]

    def collect(self) -> None:
        """Bring `latest`, `is_over` and `failure` up to date, without waiting."""
        errors = [share.exception() for share in self._shares if share.done()]
        while not self._inbox.empty():
            if isinstance(news := self._inbox.get(), Analysis):
                self.latest = news
            else:
                self._findings.append(news)
        if self.latest is not None and self._findings:
            self.latest, self._findings = self.latest.amended(self._findings), []
        self.failure = next((_cause(error) for error in errors if error), "")
        self.is_over = bool(self.failure) or len(errors) == len(self._shares)

    def close(self) -> None:
        """It returns when its processes have gone, whether or not they had finished."""
        self._workers.close()


def _cause(error: BaseException) -> str:
    """Of a fault, the kind alone, since its message might quote a secret."""
    if isinstance(error, WorkerLost):
        return str(error)
    return f"It met a fault in the program ({type(error).__name__})."


def _work(
    snapshot: Snapshot, viewer: Viewer, first: int, stride: int
) -> Iterator[Analysis | Finding]:
    give_way()
    study = Study(snapshot.table(), viewer)
    if first == 0:
        yield study.sketch
    yield from study.findings(slice(first, None, stride))
