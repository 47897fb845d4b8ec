"""Where squares and spots are in the scene, and the layers that things lie in."""

import math
from collections.abc import Iterable, Sequence
from enum import IntEnum, auto
from itertools import combinations

from PySide6.QtCore import QRectF

from tabletop.games.dragon_hunters.grid import Spot, Square
from tabletop.games.dragon_hunters.landscape import Landscape
from tabletop.games.dragon_hunters.state import Follower, State
from tabletop_ui.games.dragon_hunters.tile_art import geometry
from tabletop_ui.games.dragon_hunters.tile_art.geometry import TILE
from tabletop_ui.kit.drawing import Drawing
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.shapes import shifted
from tabletop_ui.kit.sprite import Placed


class Layer(IntEnum):
    TABLE = auto()
    TILES = auto()
    TINT = auto()
    LIGHT = auto()
    MARKS = auto()
    IN_HAND = auto()
    PIECES = auto()
    DRAGON = auto()
    TOKENS = auto()
    WORDS = auto()


def put(drawing: Drawing, at: Point, layer: Layer, opacity: float = 1) -> Placed:
    """Within a layer, what is further down the table stands in front."""
    return Placed(drawing, *at, layer * 1e5 + at[1], opacity)


def middle(square: Square) -> Point:
    return square.x * TILE, square.y * TILE


def square_at(at: Point) -> Square:
    return Square(round(at[0] / TILE), round(at[1] / TILE))


def site(land: Landscape, spot: Spot) -> Point:
    """Where a segment is offered, and pointed at."""
    laid = land.tiles[spot.square]
    return shifted(middle(spot.square), *geometry.spot(laid.tile, laid.turns, spot.segment))


def stand(land: Landscape, spot: Spot) -> Point:
    """Where a piece on it stands."""
    laid = land.tiles[spot.square]
    return shifted(middle(spot.square), *geometry.footing(laid.tile, laid.turns, spot.segment))


def spread(points: Sequence[Point], apart: float) -> list[Point]:
    """The same points, nudged until no two are nearer than `apart`."""
    places = [complex(*point) for point in points]
    for _ in range(40):
        for one, other in combinations(range(len(places)), 2):
            gap = places[other] - places[one] or 1
            if abs(gap) < apart:
                nudge = gap / abs(gap) * (apart + 0.5 - abs(gap)) / 2
                places[one], places[other] = places[one] - nudge, places[other] + nudge
    return [(place.real, place.imag) for place in places]


def spot_at(land: Landscape, at: Point) -> Spot | None:
    square = square_at(at)
    if (laid := land.tiles.get(square)) is None:
        return None
    x, y = middle(square)
    return Spot(square, geometry.segment_at(laid.tile, laid.turns, shifted(at, -x, -y)))


def follower_at(board: State, at: Point, among: Iterable[Follower]) -> Follower | None:
    """The nearest, if it is on the tile that was touched or close by."""

    def gap(follower: Follower) -> float:
        return math.dist(at, stand(board.land, follower.spot))

    near = (each for each in among if each.spot.square == square_at(at) or gap(each) < TILE / 2)
    return min(near, key=gap, default=None)


def extent(squares: Iterable[Square], margin: float = 0) -> QRectF:
    """The margin is in squares."""
    columns, rows = zip(*squares, strict=True)
    left, top, reach = min(columns), min(rows), 0.5 + margin
    width, height = max(columns) - left + 2 * reach, max(rows) - top + 2 * reach
    return QRectF((left - reach) * TILE, (top - reach) * TILE, width * TILE, height * TILE)
