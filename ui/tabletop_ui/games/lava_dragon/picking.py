"""Which space a tap means, going by what is painted under the finger."""

import math
from collections.abc import Collection, Iterable

from tabletop.games.lava_dragon.volcano import Space
from tabletop_ui.games.lava_dragon.camera import HALF_DEPTH, Camera
from tabletop_ui.kit.drawing import rasterise
from tabletop_ui.kit.paint import Point
from tabletop_ui.kit.sprite import Placed

_SOLID = 0.85
"""More opaque than any shadow or ring at a piece's feet."""
_NEAR_MISS = HALF_DEPTH + 2


def space_meant(
    at: Point, camera: Camera, pieces: Iterable[tuple[Space, Placed]], wanted: Collection[Space]
) -> Space | None:
    """What is seen there. If that is of no use, a wanted space just behind or beside it."""
    ground = camera.space_under(at)
    floor = -math.inf if ground is None or camera.above else camera.depth(ground)
    touched = [(piece.z, space) for space, piece in pieces if piece.z > floor and _is_on(piece, at)]
    seen = max(touched)[1] if touched else ground
    if seen in wanted:
        return seen
    if ground in wanted:
        return ground
    gaps = ((math.dist(at, camera.top(s)), s) for s in wanted if s not in camera.hidden)
    return min((gap for gap in gaps if gap[0] <= _NEAR_MISS), default=(0, seen))[1]


def _is_on(piece: Placed, at: Point) -> bool:
    raster = rasterise(piece.drawing, 1)
    x, y = round(at[0] - piece.x) - raster.left, round(at[1] - piece.y) - raster.top
    is_inside = raster.pixmap.rect().contains(x, y)
    return is_inside and raster.pixmap.toImage().pixelColor(x, y).alphaF() > _SOLID
