"""Running through a history, either way, to the event that is being looked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tabletop.engine.errors import BadRequest
from tabletop.review.diff import Change, earlier_path
from tabletop.review.outline import Outline
from tabletop.review.paths import Path, spelled


@dataclass(frozen=True)
class OnKind:
    kind: str

    def __str__(self) -> str:
        return self.kind

    def stop_at(self, outline: Outline, position: int) -> "Stop | None":
        return Stop(position, self) if outline.kind(position) == self.kind else None


@dataclass(frozen=True)
class OnChange:
    pattern: Path

    def __str__(self) -> str:
        return spelled(self.pattern)

    def stop_at(self, outline: Outline, position: int) -> "Stop | None":
        changes = outline.changes(position, self.pattern)
        return Stop(position, self, changes[0]) if changes else None


Breakpoint = OnKind | OnChange


class Stop(NamedTuple):
    position: int
    breakpoint: Breakpoint
    change: Change | None = None


def read_breakpoint(outline: Outline, typed: str) -> Breakpoint:
    """A kind of event, or else a path. Raises `BadRequest`, with the likelier suggestion."""
    try:
        return OnKind(outline.find_kind(typed))
    except BadRequest as no_kind:
        try:
            return OnChange(outline.find_path(typed))
        except BadRequest as no_path:
            is_near_a_kind = "Did you mean" in str(no_kind) and not set(typed) & set(".[*")
            raise (no_kind if is_near_a_kind else no_path) from None


def run(
    outline: Outline, start: int, way: Literal[1, -1], breakpoints: Sequence[Breakpoint]
) -> Stop | None:
    """The nearest event beyond `start` that one of the breakpoints stops at."""
    for position in range(start + way, outline.end + 1 if way > 0 else 0, way):
        for point in breakpoints:
            if stop := point.stop_at(outline, position):
                return stop
    return None


def last_change(outline: Outline, start: int, path: Path) -> tuple[int, Path]:
    """The event, at or before `start`, that gave the place its value, and its path at that time.

    The position is 0 if it has been the same since the start.
    """
    after = outline.view(start)
    for position in range(start, 0, -1):
        before = outline.view(position - 1)
        if (earlier := earlier_path(before, after, path)) is None:
            return position, path
        after, path = before, earlier
    return 0, path
