"""What a player may ask to do in the base game."""

from tabletop.engine import values
from tabletop.games.dragon_hunters.grid import Spot, Square
from tabletop.games.dragon_hunters.tiles import Turns


class LayTile(values.Move, frozen=True, tag="lay-tile/1"):
    square: Square
    turns: Turns


class PlaceFollower(values.Move, frozen=True, tag="place-follower/1"):
    """On the tile just laid."""

    spot: Spot


class Pass(values.Move, frozen=True, tag="pass/1"):
    pass


Move = LayTile | PlaceFollower | Pass
