"""What the chosen event changed, and values as trees that are built only where they are open."""

from collections.abc import Iterator, Mapping, Sequence, Sized

from msgspec import UNSET, Struct
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent

from tabletop.engine.words import counted
from tabletop.review.diff import Change
from tabletop.review.parts import cut, has_parts, is_whole, parts, shown
from tabletop.review.paths import Path, spelled
from tabletop_ui.kit import theme
from tabletop_ui.kit.text import Run
from tabletop_ui.shell.inspector.row import Row
from tabletop_ui.shell.inspector.rows import Rows

_LONGEST_SIDE = 160
_LONGEST_VALUE = 400
_LEVEL = 16


class ChangeList(Rows):
    picked = Signal()

    def __init__(self) -> None:
        super().__init__("What the event changed")
        self.if_empty = "Nothing changed that this view shows."
        self._changes: Sequence[Change] = ()
        self._rows: dict[tuple[int, int], Row] = {}
        self._path: Path | None = None

    @property
    def change(self) -> Change | None:
        return None if self.current is None else self._changes[self.current]

    @property
    def sought(self) -> Change | None:
        """The marked change, unless it is marked only for being the first."""
        change = self.change
        return change if change and self._path and _meet(change.path, self._path) else None

    def fill(self, changes: Sequence[Change]) -> None:
        self._changes, self._rows = changes, {}
        self.point_at(self._path)

    def point_at(self, path: Path | None) -> None:
        """Mark the change nearest to `path`, or else the first, now and at later steps."""
        self._path = path
        near = (i for i, change in enumerate(self._changes) if path and _meet(change.path, path))
        self.scroll_to_top()
        self.show_row(next(near, 0 if self._changes else None))
        self.picked.emit()

    def count(self) -> int:
        return len(self._changes)

    def row(self, index: int) -> Row:
        """One that has been picked is given at greater length."""
        change = self._changes[index]
        longest = _LONGEST_VALUE if change.path == self._path else _LONGEST_SIDE
        if (index, longest) not in self._rows:
            runs = Run(f"{spelled(change.path)}: "), *_old_to_new(change, longest)
            self._rows[index, longest] = Row(runs)
        return self._rows[index, longest]

    def pick(self, index: int) -> None:
        self._path = self._changes[index].path
        self.show_row(index)
        self.picked.emit()


class ValueTree(Rows):
    """What is open and what is marked are kept by path, so they last from one step to the next."""

    picked = Signal()

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._roots: Mapping[str, object] = {}
        self._changes: dict[Path, Change] = {}
        self._touched: set[Path] = set()
        self._is_open: dict[Path, bool] = {}
        self._lines: list[tuple[Path, object]] = []
        self._wanted: Path | None = None
        self._made: dict[Path, tuple[tuple[object, ...], Row]] = {}
        """Each row with what it was made from. Most of a state is the same at the next step."""

    @property
    def path(self) -> Path | None:
        return None if self.current is None else self._lines[self.current][0]

    @property
    def is_pointed(self) -> bool:
        """Whether a path has been asked for, though the tree may not be grown yet."""
        return self._wanted is not None

    def fill(self, roots: Mapping[str, object], changes: Sequence[Change] = ()) -> None:
        self._roots = roots
        # An item that was removed has left its index to another, which has not changed.
        self._changes = {change.path: change for change in changes if change.new is not UNSET}
        paths = (change.path[: -1 if change.new is UNSET else None] for change in changes)
        self._touched = {path[:end] for path in paths for end in range(1, len(path) + 1)}
        self._grow()

    def point_at(self, path: Path) -> None:
        """Open the way to `path`, and mark it."""
        self._wanted = path
        self._is_open |= {path[:end]: True for end in range(1, len(path))}
        self._grow()

    def count(self) -> int:
        return len(self._lines)

    def row(self, index: int) -> Row:
        path, value = self._lines[index]
        marks = self._opens(path), path in self._touched, path == self._wanted
        source = (value, self._changes.get(path), *marks)
        if path not in self._made or self._made[path][0] != source:
            self._made[path] = source, self._row(path, value)
        return self._made[path][1]

    def pick(self, index: int) -> None:
        self._wanted = self._lines[index][0]
        self.show_row(index)
        self.picked.emit()

    def work(self, index: int, x: float) -> None:
        path = self._lines[index][0]
        self._set_open(path, not self._opens(path))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        path, is_right = self.path, event.key() == Qt.Key.Key_Right
        if path is None or event.key() not in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            super().keyPressEvent(event)
        elif is_right or self._opens(path):
            self._set_open(path, is_right)
        else:
            self.point_at(path[:-1] or path)

    def _row(self, path: Path, value: object) -> Row:
        is_branch, is_open = has_parts(value), self._opens(path)
        is_touched = path in self._touched
        name = Run(f"{path[-1]}: ", theme.LEGAL if is_touched else theme.TEXT, bold=is_touched)
        words: Sequence[Run]
        if is_branch and is_open:
            words = [Run(_summary(value), theme.QUIET)]
        elif change := self._changes.get(path):
            words = _old_to_new(change)
        else:
            is_plain = not is_branch or is_whole(value)
            colour = theme.EMBER_LIGHT if is_plain and value is not None else theme.QUIET
            words = [Run(cut(shown(value), _LONGEST_VALUE), colour)]
        icon = ("chevron-down" if is_open else "chevron-right", theme.QUIET) if is_branch else None
        wraps = path == self._wanted and not is_branch
        return Row((name, *words), 12 + _LEVEL * len(path), icon=icon, wraps=wraps)

    def _opens(self, path: Path) -> bool:
        return self._is_open.get(path, len(path) == 1)

    def _set_open(self, path: Path, is_open: bool) -> None:
        if has_parts(dict(self._lines)[path]):
            self._is_open[path] = is_open
        self.point_at(path)

    def _grow(self) -> None:
        self._lines = [
            line for name, value in self._roots.items() for line in self._branch((name,), value)
        ]
        wanted = (index for index, (path, _) in enumerate(self._lines) if path == self._wanted)
        self.show_row(next(wanted, None), margin=2)
        self.picked.emit()

    def _branch(self, path: Path, value: object) -> Iterator[tuple[Path, object]]:
        yield path, value
        if self._opens(path):
            for name, inner in parts(value):
                yield from self._branch((*path, name), inner)


def _meet(one: Path, other: Path) -> bool:
    return one[: len(other)] == other[: len(one)]


def _old_to_new(change: Change, longest: int = _LONGEST_SIDE) -> list[Run]:
    old, new = (cut(side, longest) for side in change.sides)
    return [
        Run(old, theme.QUIET if change.old is UNSET else theme.TROUBLE),
        Run(" → ", theme.QUIET),
        Run(new, theme.QUIET if change.new is UNSET else theme.GO),
    ]


def _summary(value: object) -> str:
    if isinstance(value, Struct) or is_whole(value) or not isinstance(value, Sized):
        return type(value).__name__
    return counted(len(value), "item")
