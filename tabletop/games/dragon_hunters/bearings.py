"""Telling a tile's fields, roads and cities apart in words."""

import math

from tabletop.engine.words import compass
from tabletop.games.dragon_hunters.grid import Spot
from tabletop.games.dragon_hunters.landscape import Landscape
from tabletop.games.dragon_hunters.tiles import PORTS, Segment

_NEARLY_BALANCED = 0.6
"""Enough for the strip across a tile, between a corner city and a bend, to be its middle."""


def part(land: Landscape, spot: Spot) -> str:
    """Such as ` on the north-east field`; or nothing, if the tile has only one of the kind."""
    segments = land.segments(spot.square)
    own = segments[spot.segment]
    if sum(segment.kind == own.kind for segment in segments) == 1:
        return ""
    return f" {'in' if own.kind in ('city', 'forest') else 'on'} the {bearing(own)} {own.kind}"


def bearing(segment: Segment) -> str:
    """From the middle of its tile. Port 1 is due north."""
    angles = [math.tau * (port - 1) / PORTS for port in segment.ports]
    east, north = sum(map(math.sin, angles)), sum(map(math.cos, angles))
    return "middle" if math.hypot(east, north) < _NEARLY_BALANCED else compass(east, north)
