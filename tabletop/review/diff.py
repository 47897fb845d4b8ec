"""What changed between two views, in any game."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile

from msgspec import UNSET, Struct, json

_encoder = json.Encoder(order="deterministic")


class Change(Struct, frozen=True):
    """One value that differs. `old` is `UNSET` if it was added, and `new` if it was removed."""

    path: str
    """Such as `board.knights[0]`."""
    old: object = UNSET
    new: object = UNSET

    def __str__(self) -> str:
        return f"{self.path}: {_shown(self.old)} → {_shown(self.new)}"


def changes(before: object, after: object) -> list[Change]:
    """The smallest parts that differ. A part that the two share costs nothing to pass over."""
    return list(_compare("", before, after))


def _compare(path: str, old: object, new: object) -> Iterator[Change]:
    if old is new or old == new:
        return
    match old, new:
        case Struct(), Struct() if type(old) is type(new):
            for name in old.__struct_fields__:
                inner = f"{path}.{name}" if path else name
                yield from _compare(inner, getattr(old, name), getattr(new, name))
        case Mapping(), Mapping():
            for key in {**old, **new}:
                inner = f"{path}[{_shown(key)}]"
                yield from _compare(inner, old.get(key, UNSET), new.get(key, UNSET))
        case tuple() | list(), tuple() | list():
            yield from _compare_items(path, old, new)
        case _:
            yield Change(path, old, new)


def _compare_items(path: str, old: Sequence[object], new: Sequence[object]) -> Iterator[Change]:
    """The ends that match are set aside, so that taking the top card is one change and not all."""
    start = _shared(old, new)
    tail = _shared(old[start:][::-1], new[start:][::-1])
    old, new = old[: len(old) - tail], new[: len(new) - tail]
    for index in range(start, max(len(old), len(new))):
        yield from _compare(f"{path}[{index}]", _item(old, index), _item(new, index))


def _shared(one: Sequence[object], other: Sequence[object]) -> int:
    """How many items the two begin with in common."""
    return sum(takewhile(bool, (a == b for a, b in zip(one, other, strict=False))))


def _item(items: Sequence[object], index: int) -> object:
    return items[index] if index < len(items) else UNSET


def _shown(value: object) -> str:
    return "nothing" if value is UNSET else _encoder.encode(value).decode()
