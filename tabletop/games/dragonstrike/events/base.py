"""What the families of events share."""

from collections.abc import Callable
from typing import Any, ClassVar, TypeVar

from msgspec.structs import replace

from tabletop.engine import values
from tabletop.engine.tuples import put, without
from tabletop.games.dragonstrike.figures import Figure, Name
from tabletop.games.dragonstrike.state import Known, State

_T = TypeVar("_T")


class Plain(values.Event, frozen=True, omit_defaults=True):
    """Anyone at the table could have foretold it."""


class Reveal(Plain, frozen=True):
    """It could have gone otherwise, for all that the heroes knew."""

    reveals: ClassVar[bool] = True


def publicly(state: State, **changes: Any) -> State:
    return State(replace(state.known, **changes), state.secrets)


def secretly(state: State, **changes: Any) -> State:
    return State(state.known, replace(state.secrets, **changes))


def with_figure(state: State, name: Name, **changes: Any) -> State:
    known = state.known
    for place, figure in enumerate(known.figures):
        if figure.name == name:
            figures = put(known.figures, place, replace(figure, **changes))
            return State(replace(known, figures=figures), state.secrets)
    raise KeyError(name)


def figure_named(known: Known, name: Name) -> Figure:
    # Most states are made only to be changed again, so this spares them building an index.
    for figure in known.figures:
        if figure.name == name:
            return figure
    raise KeyError(name)


def without_one(items: tuple[_T, ...], item: _T) -> tuple[_T, ...]:
    return without(items, [item]) if item in items else items


def amended(
    items: tuple[Any, ...], which: Callable[[Any], bool], **changes: Any
) -> tuple[Any, ...]:
    return tuple(replace(item, **changes) if which(item) else item for item in items)
