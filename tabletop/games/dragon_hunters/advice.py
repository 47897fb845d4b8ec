"""Each move as advice."""

from collections.abc import Sequence

from tabletop.games.dragon_hunters.base.moves import LayTile, Pass, PlaceFollower
from tabletop.games.dragon_hunters.base.narration import ROLES
from tabletop.games.dragon_hunters.bearings import part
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

_TURNED = ("", ", turned right", ", turned round", ", turned left")


def advise(view: View, move: Move, _names: Sequence[str]) -> str:
    land = view.board.land

    def follower(spot: Spot) -> str:
        return f"{ROLES[land.feature(spot).kind]}{part(land, spot)}"

    match move:
        case LayTile(square, turns):
            return f"lay the tile {whereabouts(square)}{_TURNED[turns]}"
        case PlaceFollower(spot):
            return f"place a {follower(spot)}"
        case Pass():
            return "place nothing"
        case MoveFairy(spot):
            return f"move the fairy to your {follower(spot)} {whereabouts(spot.square)}"
        case UsePortal(spot):
            return f"use the portal for a {follower(spot)} {whereabouts(spot.square)}"
        case SendKnightHome(spot):
            return f"send home the {follower(spot)} {whereabouts(spot.square)}"
        case PickDragon(dragon):
            return f"choose the {dragon} dragon"
        case StepDragon(to):
            here = view.board.turn.flying().trail[-1]
            return f"move the dragon {SIDES[neighbours(here).index(to)]}"
        case PlaceBait(animal, spot):
            return f"place a {animal}{part(land, spot)}"
        case TakeAim(hunter, dragon):
            return f"aim at the {dragon} dragon with the hunter {whereabouts(hunter)}"
        case Shoot(animal):
            return f"shoot by the {animal}"
