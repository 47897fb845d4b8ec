"""Changed copies of the tuples that states are made of."""

from collections.abc import Iterable
from typing import TypeVar

_T = TypeVar("_T")


def put(items: tuple[_T, ...], index: int, item: _T) -> tuple[_T, ...]:
    """Raises `IndexError` if there is no such place."""
    changed = list(items)
    changed[index] = item
    return tuple(changed)


def without(items: tuple[_T, ...], taken: Iterable[_T]) -> tuple[_T, ...]:
    """The rest, in their order. Raises `ValueError` if one of `taken` is not there."""
    left = list(items)
    for item in taken:
        left.remove(item)
    return tuple(left)
