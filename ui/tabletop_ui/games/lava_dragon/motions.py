"""How the pieces get from one frame to the next, from the sightings between them."""

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from tabletop.engine.values import Event
from tabletop.engine.words import counted
from tabletop.games.lava_dragon.events import (
    DieRolled,
    DragonSummoned,
    DutiesGiven,
    KnightKnockedOff,
    KnightStepped,
    LavaDropped,
    RopeClimbed,
)
from tabletop.games.lava_dragon.state import State, View
from tabletop_ui.games.lava_dragon.layout import DIE, FLYING_DRAGON, SKY, Layout
from tabletop_ui.games.lava_dragon.name_tags import TAG_DROP
from tabletop_ui.games.lava_dragon.pieces import FlyingDragon, LavaStick
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Tag
from tabletop_ui.kit.keyed_scene import Arrangement, Motion
from tabletop_ui.kit.presentation import GameScene
from tabletop_ui.kit.sprite import Placed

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


def flourish(scene: GameScene[View], layout: Layout) -> None:
    """Steps float up from the knights that won them, and the stick shows where it struck."""
    for event in scene.frame.news:
        if isinstance(event, DutiesGiven):
            for duty in (duty for duty in event.duties if duty.steps):
                x, y = layout.feet(scene.frame.view.board.knights[duty.seat])
                tag = Tag(f"+{counted(duty.steps, 'step')}", scene.players[duty.seat].colour, 16)
                scene.float_up(Placed(tag, x, y - 84, SKY + 3), delay=theme.FADE)
        elif isinstance(event, KnightKnockedOff) and (
            knight := scene.placed(("knight", event.victim))
        ):
            scene.float_up(Placed(LavaStick(), knight.x, knight.y, SKY))


def _flight(wanted: Arrangement) -> Motion:
    dragon = wanted[FLYING_DRAGON].drawing
    assert isinstance(dragon, FlyingDragon)
    return Motion(
        theme.FLOURISH,
        hop=-70,
        looks=lambda t: replace(dragon, wings_up=int(t * _WING_BEATS) % 2 == 1),
    )
