"""Events as they are seen. Nothing is secret, but an onlooker sees where the summit is.

These are never stored. Each is still the event that it stands for, with its tag and its fields.
"""

from tabletop.engine.values import Highlight
from tabletop.games.lava_dragon.events import Event, KnightStepped, RopeClimbed
from tabletop.games.lava_dragon.state import State


class SteppedToSummit(KnightStepped, frozen=True):
    def highlight(self) -> Highlight:
        return "climb"


class ClimbedToSummit(RopeClimbed, frozen=True):
    pass


def sighting_of(before: State, event: Event) -> Event:
    summit = before.volcano.summit
    match event:
        case KnightStepped(seat, to) if to in summit and before.knights[seat] not in summit:
            return SteppedToSummit(seat, to)
        case RopeClimbed(seat, to) if to in summit:
            return ClimbedToSummit(seat, to)
        case _:
            return event
