"""The events of a dragon hunt as sentences."""

from collections.abc import Sequence

from tabletop.engine.values import Sentence
from tabletop.engine.words import counted, listed
from tabletop.games.dragon_hunters.hunters.events import (
    BaitEaten,
    BaitPlaced,
    DragonKilled,
    Event,
    HunterAimed,
    HuntersAlerted,
    ShotFired,
)
from tabletop.games.dragon_hunters.hunters.odds import HITS_NEEDED, SIGNS, are_too_few


def narrate(event: Event, names: Sequence[str]) -> Sentence:
    match event:
        case HuntersAlerted(seats):
            return Sentence(
                f"{listed([names[seat] for seat in seats])} had a dragon in range.", seats[0]
            )
        case BaitPlaced(seat, animal):
            text = f"{names[seat]} put out a {animal} as bait."
        case BaitEaten(seat, animal):
            text = f"{names[seat]}’s {animal} was eaten by the dragon."
        case HunterAimed(seat, _, dragon, away):
            text = f"{names[seat]} aimed at the {dragon} dragon from {counted(away, 'square')}."
        case ShotFired(seat, drawn=drawn) if are_too_few(drawn):
            left = f"{len(drawn) or 'none'}, and a hit needs {HITS_NEEDED}"
            text = f"{names[seat]} missed: too few tiles were left to hit ({left})."
        case ShotFired(seat, animal, drawn, hits, kills):
            shown = f"{hits} of {counted(len(drawn), 'tile')} showed a {SIGNS[animal]}"
            text = f"{names[seat]} {'hit' if kills else 'missed'}: {shown}."
        case DragonKilled(seat, dragon, points):
            text = f"{names[seat]} brought down the {dragon} dragon and scored {points}!"
    return Sentence(text, event.seat)
