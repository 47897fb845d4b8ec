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
_IN_THE_YARD = {"cloister": (11 + 4j, -11 + 4j), "machine": (8 + 2j, -8 + 2j)}
"""Where he stands if it is walled in, or has no grass beside it."""
FEET = 14j
"""From the middle of a standing follower."""
_FURTHEST = HALF - 14


@cache
def spot(tile: str, turns: int, segment: int) -> Point:
    """The place that stands for a segment."""
    return point(turned(layout(tile).spots[segment], turns))


@cache
def footing(tile: str, turns: int, segment: int) -> Point:
    """The middle of a follower on this segment: its spot, or aside if that is a building.

    Among roofs or trees or on a road, a monk would be taken for a knight, a woodsman or a thief.
    """
    segments = census()[tile].segments
    spots = [turned(each, turns) for each in layout(tile).spots]
    own = spots.pop(segment)
    if (yard := _IN_THE_YARD.get(segments[segment].kind)) is None:
        return point(own)

    def is_on_grass(place: complex) -> bool:
        under = (segment_at(tile, turns, point(part)) for part in (place, place + FEET))
        is_on_the_tile = max(abs(place.real), abs(place.imag)) < HALF - 5
        return is_on_the_tile and all(segments[each].kind == "field" for each in under)

    def awkwardness(place: complex) -> float:
        overhang = max(0, abs(place.real) - _FURTHEST) + max(0, abs(place.imag) - _FURTHEST)
        return 3 * overhang + sum(max(0, 26 - abs(place - other)) for other in spots)

    site = QPointF(*spot(tile, 0, segment))
    cities = (index for index, each in enumerate(segments) if each.kind == "city")
    is_walled_in = any(survey(tile).regions[city].contains(site) for city in cities)
    beside = [own + offset for offset in _BESIDE if not is_walled_in and is_on_grass(own + offset)]
    return point(min(beside or [own + offset for offset in yard], key=awkwardness))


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
