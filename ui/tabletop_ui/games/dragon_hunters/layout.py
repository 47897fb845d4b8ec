"""The board as it stands: tiles, followers, bait, the fairy and the dragons."""

from collections.abc import Sequence
from functools import lru_cache

from tabletop.engine.memo import remembering_last
from tabletop.engine.players import Colour, Player
from tabletop.games.dragon_hunters.grid import Square, neighbours
from tabletop.games.dragon_hunters.landscape import Laid, Landscape
from tabletop.games.dragon_hunters.state import Bait, Dragon, State
from tabletop.games.dragon_hunters.tiles import Kind
from tabletop_ui.games.dragon_hunters import figures
from tabletop_ui.games.dragon_hunters.marks import Outline
from tabletop_ui.games.dragon_hunters.places import Layer, middle, put, spot_at, stand
from tabletop_ui.games.dragon_hunters.table_top import TileShadow
from tabletop_ui.games.dragon_hunters.tile_art.tile import TileArt
from tabletop_ui.kit import theme
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.keyed_scene import Arrangement
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.scaled import Scaled
from tabletop_ui.kit.shapes import shifted
from tabletop_ui.kit.sprite import Placed, Sprites

_PIECE = 1.2
"""Pieces are larger than life, to be seen on a full board."""
_BY_A_BUILDING, _IN_ITS_YARD = 1.0, 0.76


def tile_art(square: Square, laid: Laid) -> TileArt:
    """Neighbours differ in their decoration."""
    return TileArt(laid.tile, laid.turns, (square.x + 2 * square.y) % 3)


def meeple(colour: Colour, kind: Kind, scale: float = _PIECE) -> Drawing:
    if kind == "field":
        return Scaled(figures.Meeple(colour, "lying"), scale)
    return Scaled(figures.Meeple(colour, "hunter" if kind == "machine" else "standing"), scale)


def pasture(board: State, bait: Bait) -> Point:
    """Bait makes room for a follower who comes through a portal."""
    at = stand(board.land, bait.spot)
    return shifted(at, -20, 14) if board.follower_on(bait.spot) else at


def animal(board: State, bait: Bait, colour: Colour) -> Placed:
    figure = Scaled(figures.Animal(bait.animal, colour), _PIECE)
    return put(figure, pasture(board, bait), Layer.PIECES)


def dragon(colour: Dragon, square: Square) -> Placed:
    return put(figures.Dragon(colour), shifted(middle(square), 0, -8), Layer.DRAGON)


@remembering_last
def tiles(land: Landscape) -> Arrangement:
    """Those at the rim cast a shadow."""
    rim = {
        square for empty in land.frontier for square in neighbours(empty) if square in land.tiles
    }
    return {
        **{("tile", square): _tile(square, laid) for square, laid in land.tiles.items()},
        **{("shadow", square): put(TileShadow(), middle(square), Layer.TABLE) for square in rim},
    }


def latest_tile(board: State, players: Sequence[Player]) -> Sprites:
    latest = board.latest_turn
    if latest.square is not None and not board.ending:
        outline = Outline(theme.LIVERIES[players[latest.seat].colour].colour)
        yield ("latest", latest.square), put(outline, middle(latest.square), Layer.LIGHT)


def pieces(board: State, players: Sequence[Player]) -> Sprites:
    land = board.land
    for follower in board.followers:
        kind = land.feature(follower.spot).kind
        at, size = stand(land, follower.spot), _PIECE
        if kind in ("cloister", "machine"):
            size = _IN_ITS_YARD if spot_at(land, at) == follower.spot else _BY_A_BUILDING
        figure = meeple(players[follower.seat].colour, kind, size)
        yield ("follower", follower.spot), put(figure, at, Layer.PIECES)
    for bait in board.bait:
        yield ("bait", bait.spot), animal(board, bait, players[bait.seat].colour)
    if board.fairy is not None:
        at = stand(land, board.fairy.spot)
        # She keeps to the inner side of her follower, so that it is plain which tile she guards.
        inwards = 1 if at[0] <= middle(board.fairy.spot.square)[0] else -1
        at = shifted(at, 24 * inwards, 1) if board.follower_on(board.fairy.spot) else at
        yield "fairy", put(Scaled(figures.Fairy(), _PIECE), at, Layer.PIECES)
    for colour, square in board.dragons.items():
        yield ("dragon", colour), dragon(colour, square)


@lru_cache(maxsize=1024)
def _tile(square: Square, laid: Laid) -> Placed:
    return put(tile_art(square, laid), middle(square), Layer.TILES)
