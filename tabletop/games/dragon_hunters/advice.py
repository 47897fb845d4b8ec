"""Each move as advice. The squares have no names, so it leaves the pointing to the board."""

from collections.abc import Sequence

from tabletop.games.dragon_hunters.base.moves import LayTile, Pass, PlaceFollower
from tabletop.games.dragon_hunters.base.narration import ROLES
from tabletop.games.dragon_hunters.grid import SIDES, Spot, neighbours, whereabouts
from tabletop.games.dragon_hunters.hunters.moves import PlaceBait, Shoot, TakeAim
from tabletop.games.dragon_hunters.princess.moves import (
    MoveFairy,
    PickDragon,
    SendKnightHome,
    StepDragon,
    UsePortal,
)
from tabletop.games.dragon_hunters.rules import Move
from tabletop.games.dragon_hunters.state import View


def advise(view: View, move: Move, _names: Sequence[str]) -> str:
    def role(spot: Spot) -> str:
        return ROLES[view.board.land.feature(spot).kind]

    match move:
        case LayTile(square):
            return f"lay the tile {whereabouts(square)}"
        case PlaceFollower(spot):
            return f"place a {role(spot)}"
        case Pass():
            return "pass"
        case MoveFairy(spot):
            return f"move the fairy to your {role(spot)} {whereabouts(spot.square)}"
        case UsePortal(spot):
            return f"send a {role(spot)} through the portal, to the tile {whereabouts(spot.square)}"
        case SendKnightHome(spot):
            return f"send home the knight {whereabouts(spot.square)}"
        case PickDragon(dragon):
            return f"choose the {dragon} dragon"
        case StepDragon(to):
            here = view.board.turn.flying().trail[-1]
            return f"move the dragon {SIDES[neighbours(here).index(to)]}"
        case PlaceBait(animal):
            return f"place a {animal}"
        case TakeAim(hunter, dragon):
            return f"aim at the {dragon} dragon with the hunter {whereabouts(hunter)}"
        case Shoot(animal):
            return f"shoot by the {animal}"
