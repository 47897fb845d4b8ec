"""Folding any event into the state."""

from collections.abc import Callable
from typing import Any, get_args

from tabletop.games.dragonstrike.events import Event, acts, fates, flow, hidden, story, world
from tabletop.games.dragonstrike.state import State

_FAMILIES: tuple[tuple[object, Callable[[State, Any], State]], ...] = (
    (acts.ActEvent, acts.evolve),
    (fates.FateEvent, fates.evolve),
    (flow.FlowEvent, flow.evolve),
    (hidden.HiddenEvent, hidden.evolve),
    (story.StoryEvent, story.evolve),
    (world.WorldEvent, world.evolve),
)
_BY_KIND = {kind: fold for family, fold in _FAMILIES for kind in get_args(family)}


def evolve(state: State, event: Event) -> State:
    return _BY_KIND[type(event)](state, event)
