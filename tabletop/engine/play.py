"""One move being decided: each event is folded in at once, for the next rule to see."""

from collections.abc import Callable
from typing import Generic, TypeVar

from tabletop.engine.chance import Chance

S = TypeVar("S")
E = TypeVar("E")


class Play(Generic[S, E]):
    """The move's events so far, and the state that they have led to."""

    def __init__(self, state: S, chance: Chance, evolve: Callable[[S, E], S]) -> None:
        self.state, self.chance = state, chance
        self.events: list[E] = []
        self._evolve = evolve

    def emit(self, event: E) -> None:
        self.events.append(event)
        self.state = self._evolve(self.state, event)
