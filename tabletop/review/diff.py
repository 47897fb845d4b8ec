"""What changed between two views, in any game."""

from collections.abc import Iterator, Mapping, Sequence, Set
from itertools import takewhile, zip_longest
from typing import TypeGuard

from msgspec import UNSET, Struct

from tabletop.review.parts import is_whole, keyed, members, part, parts, shown
from tabletop.review.paths import Path, is_match, spelled

_Pair = tuple[int | None, int | None]
"""An item's index before and after, with None where it was not in the list."""


class Change(Struct, frozen=True):
    """One value that differs. `old` is `UNSET` if it was added, and `new` if it was removed."""

    path: Path
    old: object = UNSET
    new: object = UNSET

    @property
    def sides(self) -> tuple[str, str]:
        """The old and the new in words. Of two sets, the members that they share are left out."""
        old, new = self.old, self.new
        if isinstance(old, Set) and isinstance(new, Set) and old & new:
            gone, come = (f", {members(only)}" if only else "" for only in (old - new, new - old))
            return f"{{…{gone}}}", f"{{…{come}}}"
        return shown(old), shown(new)

    def __str__(self) -> str:
        return f"{spelled(self.path)}: {' → '.join(self.sides)}"


def changes(before: object, after: object, within: Path = ()) -> list[Change]:
    """The smallest parts that differ, at or under a pattern if one is given.

    A part that the two share costs nothing to pass over.
    """
    return [] if _is_same(before, after) else list(_compare((), before, after, within))


def earlier_path(before: object, after: object, path: Path) -> Path | None:
    """Where the value at `path` in `after` lay in `before`, or None if it has changed since.

    An item that has only moved up or down its list, as others came and went, has not changed.
    """
    if _is_same(before, after):
        return path
    if not path:
        return None
    name = was = path[0]
    if _is_list(before) and _is_list(after):
        pairs = _aligned(before, after)
        old = next((old for old, new in pairs if new is not None and keyed(new) == name), UNSET)
        if old is None:
            return None
        was = name if old is UNSET else keyed(old)
    rest = earlier_path(part(before, was), part(after, name), path[1:])
    return None if rest is None else (was, *rest)


def _compare(path: Path, old: object, new: object, within: Path) -> Iterator[Change]:
    if not within and not _are_comparable(old, new):
        yield Change(path, old, new)
        return
    for name, was, now in _differing(old, new):
        if not within or is_match(within[0], name):
            yield from _compare((*path, name), was, now, within[1:])


def _are_comparable(old: object, new: object) -> bool:
    """Whether the two are best compared part by part."""
    if isinstance(old, Struct):
        return type(old) is type(new) and not is_whole(old)
    return all(map(_is_list, (old, new))) or (isinstance(old, Mapping) and isinstance(new, Mapping))


def _is_list(value: object) -> TypeGuard[Sequence[object]]:
    return isinstance(value, tuple | list) and not is_whole(value)


def _differing(old: object, new: object) -> Iterator[tuple[str, object, object]]:
    """The parts that are not the same in both, by name."""
    if _is_list(old) and _is_list(new):
        for i, j in _aligned(old, new):
            was, now = UNSET if i is None else old[i], UNSET if j is None else new[j]
            if not _is_same(was, now):
                yield keyed(i if j is None else j), was, now
        return
    # A key is put into words only if its value differs, since a board may have hundreds.
    are_mappings = isinstance(old, Mapping) and isinstance(new, Mapping)
    olds, news = (
        value if are_mappings and isinstance(value, Mapping) else dict(parts(value))
        for value in (old, new)
    )
    for key in {**olds, **news}:
        was, now = olds.get(key, UNSET), news.get(key, UNSET)
        if not _is_same(was, now):
            yield keyed(key) if are_mappings else key, was, now


def _aligned(old: Sequence[object], new: Sequence[object]) -> list[_Pair]:
    """Which item became which, so that taking the top card is one change and not all."""
    if len(old) > len(new):
        return [(i, j) for j, i in _aligned(new, old)]
    if len(old) == len(new):
        return [(index, index) for index in range(len(old))]
    start = _shared(old, new)
    tail = _shared(old[start:][::-1], new[start:][::-1])
    olds, news = range(start, len(old) - tail), range(start, len(new) - tail)
    return [
        *((index, index) for index in range(start)),
        *(_only_added(old, olds, new, news) or zip_longest(olds, news)),
        *zip(range(olds.stop, len(old)), range(news.stop, len(new)), strict=True),
    ]


def _only_added(
    old: Sequence[object], olds: range, new: Sequence[object], news: range
) -> list[_Pair] | None:
    """The pairs, if every old item is still there and in order."""
    pairs: list[_Pair] = []
    due = olds.start
    for index in news:
        is_kept = due in olds and _is_same(old[due], new[index])
        pairs.append((due if is_kept else None, index))
        due += is_kept
    return None if due in olds else pairs


def _shared(one: Sequence[object], other: Sequence[object]) -> int:
    """How many items the two begin with in common."""
    return sum(takewhile(bool, map(_is_same, one, other)))


def _is_same(one: object, other: object) -> bool:
    return one is other or one == other
