"""Skipping work on the parts that one state shares with the one before."""

from collections.abc import Callable
from functools import wraps
from operator import is_
from typing import TypeVar, TypeVarTuple

_Arguments = TypeVarTuple("_Arguments")
_Result = TypeVar("_Result")


def remembering_last(
    function: Callable[[*_Arguments], _Result],
) -> Callable[[*_Arguments], _Result]:
    """For a pure function of immutable values that are too large to hash.

    Given the very same objects as last time, it gives the same result at once.
    """
    last: tuple[tuple[object, ...], _Result] | None = None

    @wraps(function)
    def remembering(*arguments: *_Arguments) -> _Result:
        nonlocal last
        # Read once, since another thread may replace it.
        known = last
        if known is None or not all(map(is_, arguments, known[0])):
            known = last = arguments, function(*arguments)
        return known[1]

    return remembering
