"""Where the inspector stands in a viewer's history, and its ways of getting somewhere else."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from typing import Literal

from msgspec import UNSET
from PySide6.QtCore import QObject, Signal

from tabletop.review.breakpoints import Breakpoint, last_change, run
from tabletop.review.diff import Change
from tabletop.review.outline import Outline, Sieve
from tabletop.review.parts import cut
from tabletop.review.paths import Path, spelled
from tabletop_ui.shell.table.viewpoint import Viewpoint

Way = Literal[1, -1]

_LONGEST_REASON = 110


class Probe(QObject):
    """It has no position of its own: it moves the screen's, so the board always follows."""

    listed = Signal()
    """`found` has changed."""
    moved = Signal()
    breakpoints_changed = Signal()
    pointed = Signal(object)
    """With the path of the field that is being asked about."""
    said = Signal(str)

    def __init__(self, viewpoint: Viewpoint, go_to: Callable[[int], object]) -> None:
        super().__init__(viewpoint)
        self._viewpoint, self.go_to = viewpoint, go_to
        self.outline = Outline(viewpoint.table, viewpoint.viewer)
        self.position = viewpoint.position
        self.changes = self.outline.changes(self.position)
        self.sieve = Sieve()
        self.found: Sequence[int] = self.outline.sifted(self.sieve)
        self.breakpoints: dict[Breakpoint, bool] = {}
        """Each with whether it is switched on."""
        self._answered: tuple[int, Path] | None = None

    def follow(self) -> None:
        viewpoint = self._viewpoint
        is_another_table = self.outline.table is not viewpoint.table
        if is_another_table:
            self.outline = Outline(viewpoint.table, viewpoint.viewer)
        is_news = self.outline.follow() or is_another_table
        position = min(viewpoint.position, self.outline.end)
        if is_news or position != self.position:
            self.position, self.changes = position, self.outline.changes(position)
            if is_news:
                self.sift(self.sieve)
            self.moved.emit()

    def sift(self, sieve: Sieve) -> None:
        self.sieve, self.found = sieve, self.outline.sifted(sieve)
        self.listed.emit()

    def next_event(self, way: Way) -> int | None:
        """Among those that the search and filters let through."""
        found, at = self.found, self.position
        index = bisect_right(found, at) if way > 0 else bisect_left(found, at) - 1
        return found[index] if 0 <= index < len(found) else None

    def step_event(self, way: Way) -> None:
        if (position := self.next_event(way)) is not None:
            self.go_to(position)

    def step_move(self, way: Way) -> None:
        step = self.outline.move_after if way > 0 else self.outline.move_before
        self.go_to(step(self.position))

    def set_breakpoint(self, point: Breakpoint, is_on: bool | None) -> None:
        """None removes it."""
        if is_on is None:
            self.breakpoints.pop(point, None)
        else:
            self.breakpoints[point] = is_on
        self.breakpoints_changed.emit()

    def run(self, way: Way) -> None:
        """With no breakpoint that way it stays where it is, so that its place is not lost."""
        points = [point for point, is_on in self.breakpoints.items() if is_on]
        if not points:
            self.said.emit("Set a breakpoint first, on a kind of event or on a field.")
        elif stop := run(self.outline, self.position, way, points):
            self.go_to(stop.position)
            if stop.change is not None:
                self.pointed.emit(stop.change.path)
            reason = str(stop.change or stop.breakpoint)
            self.said.emit(f"Stopped at {cut(reason, _LONGEST_REASON)}")
        else:
            self.said.emit(f"No {'later' if way > 0 else 'earlier'} event meets a breakpoint.")

    def trace(self, path: Path) -> None:
        """Go to the event that gave a field its value. Asked again, go to the one before."""
        is_asked_again = self._answered == (self.position, path)
        self._trace_from(self.position - is_asked_again, path)

    def trace_change(self, change: Change) -> None:
        """Go to the event that gave the field the value that this one took away."""
        if change.old is UNSET:
            self.said.emit(f"This event added {spelled(change.path)}.")
        else:
            self._trace_from(self.position - 1, change.path)

    def _trace_from(self, start: int, path: Path) -> None:
        position, then = last_change(self.outline, start, path)
        if position == 0:
            self.said.emit(f"No earlier event changed {spelled(path)}.")
            return
        self._answered = position, then
        self.go_to(position)
        self.pointed.emit(then)
        self.said.emit(f"Event {position} changed {spelled(then)}. Ask again to go further back.")
