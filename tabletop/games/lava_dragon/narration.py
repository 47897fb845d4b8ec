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
from tabletop.games.lava_dragon.sightings import ClimbedToSummit, SteppedToSummit
from tabletop.games.lava_dragon.state import Duty

_FACES = {"orange": "orange", "brown": "the rope", None: "a plain face"}


def narrate(event: Event, names: Sequence[str]) -> Sentence:
    name = names[event.seat]
    match event:
        case DutiesGiven(_, duties):
            return _steps_earned(duties, names)
        case TurnBegan():
            text = f"{name} has the die."
        case DieRolled(tile=tile):
            text = f"{name} rolled {_FACES[tile]}."
        case SquareAdded():
            text = f"{name} added a square to the die."
        case LavaLifted(space=space):
            text = f"{name} picked up the lava on {space}."
        case LavaDropped(source=source, to=to):
            text = f"{name} moved lava from {source} to {to}."
        case KnightKnockedOff(victim=victim, to=to):
            text = f"{name} knocked {names[victim]} down to {to}."
        case ClimbedToSummit(to=to):
            text = f"{name} climbed the rope to the summit, at {to}!"
        case SteppedToSummit(to=to):
            text = f"{name} reached the summit, at {to}!"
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
    """Such as `Ada got 2 steps; Ben and Cleo got 1 step each`."""
    walkers = [duty for duty in duties if duty.kind == "steps"]
    if not walkers:
        return Sentence("Nobody got a step.")
    by_steps: dict[int, list[str]] = {}
    for duty in walkers:
        by_steps.setdefault(duty.steps, []).append(names[duty.seat])
    shares = (
        f"{listed(alike)} got {counted(steps, 'step')}{' each' if len(alike) > 1 else ''}"
        for steps, alike in by_steps.items()
    )
    return Sentence(f"{'; '.join(shares)}.", walkers[0].seat)
