"""Keeps one viewpoint's analysis up to date with the line that its table is on."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtCore import QObject, QTimer, Signal

from tabletop.engine.tree import Step
from tabletop.review.analysis import Analysis, Swing
from tabletop.review.background import Job
from tabletop_ui.shell.review.chances.teams import teams_at
from tabletop_ui.shell.table.viewpoint import Viewpoint

Stage = Literal["working", "done", "cancelled", "failed"]

_LOOK_AGAIN = 120
_PLAY_SETTLES = 400
"""So that a string of quick moves starts one analysis."""


class Analyst(QObject):
    """The job is polled, so no Qt object ever crosses threads."""

    changed = Signal()
    """The analysis or the stage."""
    moved = Signal()
    """Where the viewpoint stands."""

    def __init__(self, viewpoint: Viewpoint, seek: Callable[[int], None], parent: QObject) -> None:
        super().__init__(parent)
        table = viewpoint.table
        self.viewpoint, self.seek = viewpoint, seek
        self._blank = Analysis(tuple(table.game.sides(len(table.players))))
        self.analysis = self._blank
        self.teams = teams_at(self._blank.sides, table.players)
        self.stage: Stage = "cancelled"
        self.progress = 0.0
        self.failure = ""
        self.visited: Swing | None = None
        """The swing that was asked for, for as long as the viewpoint stays at it."""
        self._is_wanted = False
        self._job: Job | None = None
        self._subject: Step | None = None
        """The viewer's last sighting when work began."""
        self._poll = QTimer(self, interval=_LOOK_AGAIN)
        self._poll.timeout.connect(self._collect)
        self._soon = QTimer(self, singleShot=True, interval=_PLAY_SETTLES)
        self._soon.timeout.connect(self._begin)
        viewpoint.changed.connect(self._follow)
        viewpoint.moved.connect(self._follow)

    def start(self) -> None:
        """What has been worked out already is kept, if the line is still the same."""
        self._is_wanted = True
        if self._is_stale() or self.stage in ("cancelled", "failed"):
            self._forget()
            self._begin()
        self.moved.emit()

    def stop(self) -> None:
        self._is_wanted = False
        if self.stage == "working":
            self._drop_job()
            self._enter("cancelled")

    def visit(self, swing: Swing | None) -> None:
        """Go to just before it. None stays where it is, and only lets go of the last."""
        if swing is not None:
            self.seek(swing.crux)
        self.visited = swing
        self.moved.emit()

    def _is_stale(self) -> bool:
        return self._subject is not self.viewpoint.timeline.newest

    def _follow(self) -> None:
        if self._poll.isActive() and self.analysis.rests:
            # The verdicts can wait until the timeline is at rest, and so cost no frame.
            self._poll.start()
        if self.visited and (self._is_stale() or self.visited.crux != self.viewpoint.position):
            self.visited = None
        if self._is_stale() and self._subject is not None:
            self._forget()
            if self._is_wanted:
                self._soon.start()
            self._enter("working" if self._is_wanted else "cancelled")
        self.moved.emit()

    def _forget(self) -> None:
        """If play has only gone on, the old line stays on show until there is a new one."""
        self._drop_job()
        timeline, steps = self.viewpoint.timeline, self.viewpoint.table.ledger.tree.steps
        if self._subject is not None and not any(step is self._subject for step in reversed(steps)):
            self.analysis = self._blank
        self._subject, self.progress = timeline.newest, 0

    def _begin(self) -> None:
        if self.viewpoint.table.head.in_run:
            # A run needs the processor more.
            self._soon.start()
        else:
            self._job = Job(self.viewpoint.table, self.viewpoint.viewer)
            self._poll.start()
        self._enter("working")

    def _collect(self) -> None:
        assert self._job is not None
        self._job.collect()
        latest, self.failure = self._job.latest, self._job.failure
        if latest is not None and latest is not self.analysis:
            self.analysis, self.progress = latest, latest.progress
            self.changed.emit()
        if self._job.is_over:
            self._drop_job()
            self._enter("failed" if self.failure else "done")

    def _drop_job(self) -> None:
        self._poll.stop()
        self._soon.stop()
        if self._job is not None:
            self._job.close()
            self._job = None

    def _enter(self, stage: Stage) -> None:
        self.stage = stage
        self.changed.emit()
