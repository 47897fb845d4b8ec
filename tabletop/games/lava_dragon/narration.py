"""Each event as a sentence."""

from collections.abc import Sequence

from tabletop.engine.values import Sentence, TurnBegan
from tabletop.engine.words import counted, listed
from tabletop.games.lava_dragon.events import (
    DieRolled,
    DragonSummoned,
    DutiesGiven,
    Event,
    KnightBlocked,
    KnightKnockedOff,
    KnightStayed,
    KnightStepped,
    LavaDropped,
    LavaLifted,
    RopeClimbed,
    RopeDeclined,
    SquareAdded,
)
from tabletop.games.lava_dragon.state import Duty


def narrate(event: Event, names: Sequence[str]) -> Sentence:
    name = names[event.seat]
    match event:
        case DutiesGiven(_, duties):
            return _steps_earned(duties, names)
        case TurnBegan():
            text = f"{name} has the die."
        case DieRolled(tile=tile):
            text = f"{name} rolled {tile or 'a plain face'}."
        case SquareAdded():
            text = f"{name} added a square to the die."
        case LavaLifted(space=space):
            text = f"{name} picked up the lava on {space}."
        case LavaDropped(source=source, to=to):
            text = f"{name} moved lava from {source} to {to}."
        case KnightKnockedOff(victim=victim, to=to):
            text = f"{name} knocked {names[victim]} down to {to}."
        case RopeClimbed(to=to):
            text = f"{name} climbed the rope to {to}."
        case RopeDeclined():
            text = f"{name} did not use the rope."
        case KnightStepped(to=to):
            text = f"{name} stepped to {to}."
        case KnightStayed():
            text = f"{name} stayed put."
        case KnightBlocked():
            text = f"{name} had nowhere to step."
        case DragonSummoned():
            text = f"{name} summoned the dragon and flew away!"
    return Sentence(text, event.seat)


def _steps_earned(duties: Sequence[Duty], names: Sequence[str]) -> Sentence:
    """Such as `Ada got 2 steps and Ben 1 step`."""
    walkers = [duty for duty in duties if duty.kind == "steps"]
    if not walkers:
        return Sentence("Nobody got a step.")
    first, *others = walkers
    opening = f"{names[first.seat]} got {counted(first.steps, 'step')}"
    shares = [opening, *(f"{names[duty.seat]} {counted(duty.steps, 'step')}" for duty in others)]
    return Sentence(f"{listed(shares)}.", first.seat)
