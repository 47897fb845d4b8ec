"""Ways not to work the same thing out twice, from values that never change."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple

__all__ = ["Answers", "checked_on_change", "derived", "remembering_last"]

_Value = TypeVar("_Value")
_Result = TypeVar("_Result")
_Parts = TypeVarTuple("_Parts")


class Answers(dict[_Value, _Result]):
    """A function as a table that fills itself, for an inner loop: a look-up makes no call."""

    def __init__(self, function: Callable[[_Value], _Result]) -> None:
        self._function = function

    def __missing__(self, value: _Value) -> _Result:
        result = self[value] = self._function(value)
        return result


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


def checked_on_change(
    faults: Callable[[*_Parts], Iterable[str]],
) -> Callable[[*_Parts], Sequence[str]]:
    """For a check of some parts of a state, which most moves leave as they were."""
    sound: tuple[*_Parts] | None = None

    @wraps(faults)
    def checking(*parts: *_Parts) -> Sequence[str]:
        nonlocal sound
        if parts == sound:
            return ()
        if not (found := list(faults(*parts))):
            sound = parts
        return found

    return checking


if TYPE_CHECKING:
    from functools import cached_property as derived
else:

    class derived:  # noqa: N801  (it is used as a decorator)
        """`functools.cached_property`, without the lock that makes it slow before Python 3.12."""

        def __init__(self, function):
            self._function, self.__doc__ = function, function.__doc__

        def __get__(self, value, owner=None):
            if value is None:
                return self
            result = value.__dict__[self._function.__name__] = self._function(value)
            return result
