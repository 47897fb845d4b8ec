"""Changed copies of the tuples that states are made of."""

from typing import TypeVar

_T = TypeVar("_T")


def put(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    """Raises `IndexError` if there is no such place."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)
