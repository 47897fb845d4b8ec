"""Where the landmarks and the followers go on an unturned tile.

Each wants room of its own: away from borders, from the edge and from the others. They take turns to
move to the place that suits them best, until none would move or the rounds run out.
"""

from functools import cache
from operator import itemgetter

from msgspec import Struct
from PySide6.QtCore import QPointF

from tabletop.games.dragon_hunters.tiles import Tile, census
from tabletop_ui.games.dragon_hunters.tile_art.curves import from_edge, point
from tabletop_ui.games.dragon_hunters.tile_art.plan import plan
from tabletop_ui.games.dragon_hunters.tile_art.survey import GRID, Room, survey

_RADII = {
    "cloister": 25,
    "volcano": 26,
    "ballista": 19,
    "catapult": 19,
    "trebuchet": 19,
    "portal": 16,
    "dragon": 14,
    "princess": 12,
    "pennant": 9,
    "well": 8,
}
_MACHINES = ("ballista", "catapult", "trebuchet")
_FOLLOWER = 14
_ROUNDS = 5
_SMALL_FIELD = 110
"""In places of the grid. A landmark there would crowd out the farmer."""
_INDOORS = 150
"""What it costs to put in a city something that belongs in a field."""


class Landmark(Struct, frozen=True):
    """Something that the rules care about, drawn upright inside a circle."""

    name: str
    place: complex
    radius: float
    segment: int | None
    """The segment that it is, if it is a cloister or a machine."""


class Layout(Struct, frozen=True):
    landmarks: tuple[Landmark, ...]
    spots: tuple[complex, ...]
    """By segment."""


class _Claim(Struct):
    """A landmark, or with no name a follower, in search of a place."""

    name: str
    segment: int | None
    radius: float
    choices: list[tuple[float, complex]]
    """What each place costs with nothing else on the tile, cheapest first."""
    place: complex = 1000j


@cache
def layout(tile: str) -> Layout:
    claims = [*_landmarks(census()[tile]), *_followers(census()[tile])]
    for _ in range(_ROUNDS):
        before = [claim.place for claim in claims]
        for claim in claims:
            claim.place = _best(claim, [other for other in claims if other is not claim])
        if before == [claim.place for claim in claims]:
            break
    spots = {claim.segment: claim.place for claim in claims if claim.segment is not None}
    return Layout(
        tuple(Landmark(c.name, c.place, c.radius, c.segment) for c in claims if c.name),
        tuple(spots[index] for index in range(len(spots))),
    )


def _best(claim: _Claim, others: list[_Claim]) -> complex:
    least, best = float("inf"), claim.place
    for cost, place in claim.choices:
        if cost >= least:
            break
        for other in others:
            gap = abs(place - other.place) - claim.radius - other.radius
            # An overlap is bad, and up to a point more distance is better still.
            if gap < 16:
                cost += 0.05 * (gap - 16) ** 2 + (2 * gap**2 if gap < 0 else 0)
        if cost < least:
            least, best = cost, place
    return best


def _landmarks(tile: Tile) -> list[_Claim]:
    rooms, hub = survey(tile.id).rooms, plan(tile.id).hub
    kinds = [segment.kind for segment in tile.segments]
    anywhere = {
        index: 0 if kinds[index] == "field" else _INDOORS
        for index, room in rooms.items()
        if len(room) > _SMALL_FIELD
    }

    def claim(name: str, surcharges: dict[int, int], segment: int | None = None) -> _Claim:
        radius = _RADII[name]
        if hub is not None and name in ("cloister", "volcano", "well"):
            return _Claim(name, segment, radius, [(0, hub)])
        choices = [
            (surcharge + 4 * cost, place)
            for index, surcharge in surcharges.items()
            for cost, place in _costs(rooms[index], radius + 3, radius + 3, edge_weight=4)
            if GRID[place] > radius
        ]
        return _Claim(name, segment, radius, _cheapest_first(choices))

    claims = [
        claim(mark, anywhere, kinds.index("machine") if mark in _MACHINES else None)
        for mark in tile.marks
        if mark not in ("start", "princess")
    ]
    for index, segment in enumerate(tile.segments):
        if segment.kind == "cloister":
            claims.insert(0, claim("cloister", anywhere, index))
        names = ["princess"] * segment.princess + ["pennant"] * segment.pennants
        claims += [claim(name, {index: 0}) for name in names]
    if hub is not None and not any(each.choices == [(0, hub)] for each in claims):
        claims.insert(0, claim("well", {}))
    return claims


def _followers(tile: Tile) -> list[_Claim]:
    ground = plan(tile.id)
    regions = survey(tile.id).regions
    choices = {
        road.segment: [
            (min(0, from_edge(place) - 17) ** 2 + abs(place) / 10, place)
            for place in road.course
            if regions[road.segment].contains(QPointF(*point(place)))
            and all(abs(place - gate) > 12 for gate in ground.gates)
        ]
        for road in ground.roads
    }
    for index, room in survey(tile.id).rooms.items():
        choices[index] = _costs(room, _FOLLOWER, _FOLLOWER + 2, edge_weight=0.7)
    return [_Claim("", index, _FOLLOWER, _cheapest_first(each)) for index, each in choices.items()]


def _costs(
    room: Room, from_border: float, from_side: float, edge_weight: float
) -> list[tuple[float, complex]]:
    costs = []
    for place, clear in room.items():
        if clear >= 4:
            side = GRID[place]
            cost = (50 - (clear if clear < side else side)) / 2
            if clear < from_border:
                cost += 2 * (from_border - clear) ** 2
            if side < from_side:
                cost += 2 * edge_weight * (from_side - side) ** 2
            costs.append((cost, place))
    return costs


def _cheapest_first(choices: list[tuple[float, complex]]) -> list[tuple[float, complex]]:
    return sorted(choices, key=itemgetter(0))
