"""What the prompt says while the board is still playing out a move."""

from collections.abc import Sequence

from tabletop.engine.players import Player
from tabletop.engine.values import Event
from tabletop.games.dragon_hunters.hunters.events import ShotFired
from tabletop.games.dragon_hunters.hunters.odds import are_too_few
from tabletop.games.dragon_hunters.princess.events import DragonJumped, DragonStepped


def suspense(untold: Sequence[Event], players: Sequence[Player], is_ending: bool) -> str:
    """Of the first thing that the board has yet to finish showing."""
    for event in untold:
        match event:
            case DragonStepped() | DragonJumped():
                return "The dragon is flying…"
            case ShotFired(seat, drawn=drawn) if are_too_few(drawn):
                return f"{players[seat].name} shoots, but too few tiles are left to hit."
            case ShotFired(seat):
                return f"{players[seat].name} shoots at the dragon…"
            case _:
                pass
    return "That was the last tile. Counting the points…" if is_ending else ""
