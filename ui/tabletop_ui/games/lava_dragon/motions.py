"""How the pieces get from one frame to the next, from the sightings between them."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from tabletop.engine.values import Event
from tabletop.games.lava_dragon.events import (
    DieRolled,
    DragonSummoned,
    KnightKnockedOff,
    KnightStepped,
    LavaDropped,
    RopeClimbed,
)
from tabletop.games.lava_dragon.state import State
from tabletop_ui.games.lava_dragon.layout import DIE, FLYING_DRAGON, TAG_DROP, Layout
from tabletop_ui.games.lava_dragon.pieces import FlyingDragon
from tabletop_ui.kit import theme
from tabletop_ui.kit.keyed_scene import Arrangement, Motion

_WING_BEATS = 6


def motions_for(
    news: Sequence[Event], board: State, layout: Layout, wanted: Arrangement
) -> dict[Hashable, Motion]:
    motions: dict[Hashable, Motion] = {}
    steps = [event for event in news if isinstance(event, KnightStepped)]
    for seat in {step.seat for step in steps}:
        via = tuple(layout.feet(step.to) for step in steps if step.seat == seat)[:-1]
        duration = theme.TUMBLE if via else theme.SLIDE
        motions["knight", seat] = motions["ghost", seat] = Motion(duration, via, hop=20)
        motions["tag", seat] = Motion(duration, tuple((x, y + TAG_DROP) for x, y in via))
    for event in news:
        match event:
            case DieRolled():
                motions[DIE] = Motion(theme.TUMBLE, hop=54, looks=lambda t: layout.cube(1 - t))
            case LavaDropped(to=to):
                block = board.lava.index(to) if to in board.lava else None
                motions["lava", block] = motions["heat", block] = Motion(theme.TUMBLE, hop=40)
            case RopeClimbed(seat=seat):
                motions["knight", seat] = Motion(theme.TUMBLE, hop=44)
            case KnightKnockedOff(victim=seat):
                motions["knight", seat] = Motion(theme.TUMBLE, hop=130)
                motions["tag", seat] = Motion(theme.TUMBLE)
            case DragonSummoned():
                motions[FLYING_DRAGON] = _flight(wanted)
            case _:
                pass
    return motions


def _flight(wanted: Arrangement) -> Motion:
    dragon = wanted[FLYING_DRAGON].drawing
    assert isinstance(dragon, FlyingDragon)
    return Motion(
        theme.FLOURISH,
        hop=-70,
        looks=lambda t: replace(dragon, wings_up=int(t * _WING_BEATS) % 2 == 1),
    )
