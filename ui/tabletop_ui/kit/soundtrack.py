"""What a game sounds like. The whole table hears it, so it is only ever given public frames."""

from collections.abc import Iterator
from typing import Generic

from tabletop.engine.motion import Moment
from tabletop_ui.kit.frame import Frame, V
from tabletop_ui.kit.sounds import Effect, Sound

_SHORTEST_STRIDE = 100


class Soundtrack(Generic[V]):
    """By default a game is silent. Refusals, the countdown and the result are the shell's."""

    def effects(self, frame: Frame[V]) -> Iterator[Effect]:
        """For the frame's news, timed as if it were animated."""
        yield from ()

    def between(self, view: V, before: Moment, now: Moment) -> Iterator[Sound]:
        """For one frame of a run: what depends on the pose or the tick."""
        yield from ()


def footsteps(count: int, duration: int) -> Iterator[Effect]:
    """One as each hop lands, but no more than the ear can tell apart."""
    count = min(count, duration // _SHORTEST_STRIDE)
    return (Effect("step", duration * hop // count) for hop in range(1, count + 1))
