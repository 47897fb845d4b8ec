"""Where things are on a tile, in scene units from its centre, with y down."""

from functools import cache

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QTransform

from tabletop.games.dragon_hunters.tiles import census
from tabletop_ui.games.dragon_hunters.tile_art.curves import HALF, point, turned
from tabletop_ui.games.dragon_hunters.tile_art.layout import layout
from tabletop_ui.games.dragon_hunters.tile_art.survey import survey
from tabletop_ui.kit.paint import Point, ellipse

TILE = 2 * HALF
_BESIDE = (28 + 8j, -28 + 8j, 22 + 20j, -22 + 20j, 28 - 8j, -28 - 8j)
"""Where a follower may stand, from the middle of his building, so as not to hide it."""
_FURTHEST = HALF - 14


@cache
def spot(tile: str, turns: int, segment: int) -> Point:
    """The place that stands for a segment."""
    return point(turned(layout(tile).spots[segment], turns))


@cache
def footing(tile: str, turns: int, segment: int) -> Point:
    """The middle of a follower on this segment: its spot, or beside it if that is a building."""
    spots = [turned(each, turns) for each in layout(tile).spots]
    own = spots.pop(segment)
    if census()[tile].segments[segment].kind not in ("cloister", "machine"):
        return point(own)

    def awkwardness(place: complex) -> float:
        overhang = max(0, abs(place.real) - _FURTHEST) + max(0, abs(place.imag) - _FURTHEST)
        return 3 * overhang + sum(max(0, 26 - abs(place - other)) for other in spots)

    return point(min((own + offset for offset in _BESIDE), key=awkwardness))


@cache
def shape(tile: str, turns: int, segment: int) -> QPainterPath:
    """The ground that a segment covers. Do not change what it returns."""
    if turns:
        return QTransform().rotate(90 * turns).map(shape(tile, 0, segment))
    plots = {
        landmark.segment: ellipse(*point(landmark.place), landmark.radius)
        for landmark in layout(tile).landmarks
        if landmark.segment is not None
    }
    if segment in plots:
        return plots[segment]
    region = survey(tile).regions[segment]
    for plot in plots.values():
        region = region.subtracted(plot)
    return region


def segment_at(tile: str, turns: int, point: Point) -> int:
    """The segment under a point. Off the tile, or on a junction, the one with the nearest spot."""
    segments = range(len(census()[tile].segments))
    for segment in segments:
        if shape(tile, turns, segment).contains(QPointF(*point)):
            return segment
    return min(segments, key=lambda each: abs(complex(*spot(tile, turns, each)) - complex(*point)))
