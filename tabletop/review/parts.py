"""Any game's values taken apart, and written for people to read."""

import json
from collections.abc import Iterable, Iterator, Mapping, Set
from enum import Enum
from itertools import islice

from msgspec import UNSET, Struct

from tabletop.engine.motion import Motion
from tabletop.engine.words import printable

_MOST_ITEMS = 24
"""A longer collection is written with the rest counted."""


def is_whole(value: object) -> bool:
    """Whether a change reads better at the value than inside it, as a square's does."""
    return isinstance(value, Motion) or _is_named_tuple(value)


def has_parts(value: object) -> bool:
    if isinstance(value, Struct):
        return bool(value.__struct_fields__)
    return isinstance(value, Mapping | Set | tuple | list) and len(value) > 0


def parts(value: object) -> Iterator[tuple[str, object]]:
    """What lies directly inside `value`, each with its name in a path: `seat`, `[2]`, `[5, -3]`."""
    if isinstance(value, Struct):
        return ((name, getattr(value, name)) for name in value.__struct_fields__)
    if isinstance(value, Mapping):
        return ((keyed(key), item) for key, item in value.items())
    if isinstance(value, Set):
        return ((keyed(member), member) for member in _in_order(value))
    if isinstance(value, tuple | list):
        names = getattr(value, "_fields", None) or map(keyed, range(len(value)))
        return zip(names, value, strict=True)
    return iter(())


def part(value: object, name: str) -> object:
    """The part of that name, or `UNSET`."""
    return next((inner for each, inner in parts(value) if each == name), UNSET)


def keyed(key: object) -> str:
    return f"[{_listed(map(shown, key)) if isinstance(key, tuple) else shown(key)}]"


def shown(value: object) -> str:
    """`value` on one line."""
    match value:
        case Motion():
            return f"motion from tick {value.start} to {value.end}"
        case Struct():
            fields = _listed(f"{name}={shown(inner)}" for name, inner in parts(value))
            return f"{type(value).__name__}({fields})"
        case Mapping():
            pairs = (f"{shown(key)}: {shown(item)}" for key, item in value.items())
            return f"{{{_some(pairs, len(value))}}}"
        case Set():
            return f"{{{members(value)}}}"
        case tuple() | list():
            items = _some(map(shown, value), len(value))
            return f"({items})" if _is_named_tuple(value) else f"[{items}]"
        case Enum():
            return shown(value.value)
        case int() if not isinstance(value, bool):
            return str(value)
        case _ if value is UNSET:
            return "nothing"
        case _:
            return printable(json.dumps(value, ensure_ascii=False))


def cut(text: str, longest: int) -> str:
    return text if len(text) <= longest else f"{text[:longest]}…"


def members(values: Set[object]) -> str:
    return _some(map(shown, _in_order(values)), len(values))


def _in_order(values: Set[object]) -> list[object]:
    return sorted(values, key=_rank)


def _rank(value: object) -> tuple[object, ...]:
    """Puts numbers in their own order, and yet can compare anything with anything."""
    if isinstance(value, tuple):
        return (0, *map(_rank, value))
    return (1, value) if isinstance(value, int) else (2, shown(value))


def _is_named_tuple(value: object) -> bool:
    return isinstance(value, tuple) and hasattr(value, "_fields")


def _some(items: Iterable[str], count: int) -> str:
    rest = [f"… {count - _MOST_ITEMS} more"] if count > _MOST_ITEMS else []
    return _listed([*islice(items, _MOST_ITEMS), *rest])


def _listed(items: Iterable[str]) -> str:
    return ", ".join(items)
