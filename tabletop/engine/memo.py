"""Skipping work on a value that has only just been seen."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

_Value = TypeVar("_Value")
_Result = TypeVar("_Result")


def remembering_last(function: Callable[[_Value], _Result]) -> Callable[[_Value], _Result]:
    """For a pure function of an immutable value that is too large to hash.

    Given the very same object as last time, it gives the same result at once.
    """
    last: tuple[_Value, _Result] | None = None

    @wraps(function)
    def remembering(value: _Value) -> _Result:
        nonlocal last
        # Read once, since another thread may replace it.
        known = last
        if known is None or known[0] is not value:
            known = last = value, function(value)
        return known[1]

    return remembering
