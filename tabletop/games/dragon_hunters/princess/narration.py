"""The events of The Princess & The Dragon as sentences."""

from collections.abc import Sequence

from tabletop.engine.values import Sentence
from tabletop.engine.words import counted
from tabletop.games.dragon_hunters.base.narration import ROLES
from tabletop.games.dragon_hunters.princess.events import (
    DragonJumped,
    DragonStepped,
    Event,
    FairyMoved,
    FairyPaid,
    FlightBegan,
    FlightEnded,
    FollowerEaten,
    KnightSentHome,
    TilesShuffledBack,
)


def narrate(event: Event, names: Sequence[str]) -> Sentence:
    match event:
        case DragonJumped(dragon=dragon, arrives=True):
            return Sentence(f"The {dragon} dragon rose from the volcano!")
        case DragonJumped(dragon=dragon):
            return Sentence(f"The {dragon} dragon jumped to the new volcano.")
        case TilesShuffledBack(count):
            return Sentence(f"{counted(count, 'dragon tile')} went back into the supply.")
        case FlightBegan(dragon):
            return Sentence(f"The {dragon} dragon took off!")
        case DragonStepped(side=side, forced=True):
            return Sentence(f"The dragon had to fly {side}.")
        case DragonStepped(seat, side=side):
            return Sentence(f"{names[seat]} flew the dragon {side}.", seat)
        case FollowerEaten(seat, _, kind):
            return Sentence(f"{names[seat]}’s {ROLES[kind]} was eaten by the dragon!", seat)
        case FlightEnded(stuck=stuck):
            return Sentence(f"The dragon {'had nowhere to go, and ' * stuck}landed.")
        case FairyMoved(seat, _, kind):
            return Sentence(f"{names[seat]} moved the fairy to a {ROLES[kind]}.", seat)
        case FairyPaid(seat, _, points):
            return Sentence(f"{names[seat]} scored {points} from the fairy.", seat)
        case KnightSentHome(seat, owner):
            whose = "their own" if owner == seat else f"{names[owner]}’s"
            return Sentence(f"{names[seat]} had the princess send {whose} knight home.", seat)
