"""The ground plan of an unturned tile: where its borders and roads run, given only its ports.

Every border ends at a corner and every road meets an edge squarely at its middle, so any two tiles
that the rules let touch also join up in the picture.
"""

from functools import cache
from itertools import pairwise

from msgspec import Struct

from tabletop.games.dragon_hunters.tiles import PORTS, Face, Tile, census, face
from tabletop_ui.games.dragon_hunters.tile_art.curves import (
    Curve,
    corner,
    from_edge,
    port_place,
    spline,
    turned,
    turned_curve,
)

ROAD_WIDTH = 9.0
_OVERRUN = 1.12
"""Cities, forests and roads run on past the edge, for the painter to crop."""
_CAP_DEPTH = 33
_GATE_DEPTH = 34
_BAY_DEPTH = 29
_SHALLOW_BAY_DEPTH = 25


class Area(Struct, frozen=True):
    """A city or a forest."""

    segment: int
    outline: Curve
    borders: tuple[Curve, ...]
    """Each from corner to corner, with the area on its right."""


class Road(Struct, frozen=True):
    segment: int
    course: Curve


class Plan(Struct, frozen=True):
    areas: tuple[Area, ...]
    roads: tuple[Road, ...]
    hub: complex | None
    """Where roads end, unless they end at a gate."""
    gates: tuple[complex, ...]


@cache
def plan(tile: str) -> Plan:
    printed, lying = census()[tile], face(tile, 0)
    areas = tuple(
        _area(lying, index)
        for index, segment in enumerate(lying.segments)
        if segment.kind in ("city", "forest")
    )
    ports = {i: each.ports for i, each in enumerate(lying.segments) if each.kind == "road"}
    ends = [each[0] for each in ports.values() if len(each) == 1]
    hub = _hub(printed, ends, areas)
    roads = tuple(
        Road(index, _through(printed, areas, *each) if len(each) == 2 else _spur(each[0], hub))
        for index, each in ports.items()
    )
    # A road that heads for a wall meets it in the middle, since both are symmetrical.
    middles = (border[len(border) // 2] for area in areas for border in area.borders)
    gates = tuple(
        middle
        for middle in middles
        if any(abs(middle - place) < ROAD_WIDTH / 2 for road in roads for place in road.course)
    )
    return Plan(areas, roads, hub, gates)


def _area(lying: Face, index: int) -> Area:
    owned = [edge for edge in range(4) if lying.segment_at[3 * edge + 1] == index]
    reached = [edge for edge in range(4) if _is_parted(lying, edge, index)]
    stops = sorted({*owned, *((edge + 1) % 4 for edge in owned), *reached})
    places: list[complex] = []
    borders = []
    for start, end in pairwise([*stops, stops[0] + 4]):
        if start in owned:
            places += [corner(start), corner(start) * _OVERRUN, corner(end) * _OVERRUN]
        else:
            border = _border(lying, end - start, stretched=bool(reached))
            borders.append(turned_curve(border, start))
            places += borders[-1][:-1]
    return Area(index, tuple(places), tuple(borders))


def _is_parted(lying: Face, edge: int, index: int) -> bool:
    """Whether an area must reach this corner, to part two segments that do not border."""
    sides = {lying.segment_at[3 * edge], lying.segment_at[(3 * edge - 1) % PORTS]}
    fields = [side for side in sides if lying.segments[side].kind == "field"]
    cities = [side for side in sides if lying.segments[side].kind == "city"]
    if index in sides or not fields:
        return False
    return len(fields) == 2 or any(city not in lying.segments[fields[0]].cities for city in cities)


def _border(lying: Face, edges: int, *, stretched: bool) -> Curve:
    """From the north-west corner, leaving out so many edges clockwise."""
    if edges == 1:
        gated = lying.edges.count("road") == 1
        return _arch(_SHALLOW_BAY_DEPTH if stretched else _GATE_DEPTH if gated else _BAY_DEPTH)
    if edges == 3:
        return turned_curve(_arch(_CAP_DEPTH), 3)[::-1]
    encloses = any(each.kind == "field" and not each.ports for each in lying.segments)
    hollow = (1 if stretched else 18 if encloses else 7) * (-1 + 1j)
    return spline(corner(0), -22 - 22j + hollow, 22 + 22j + hollow, corner(2), steps=32)


def _arch(depth: float) -> Curve:
    """Under the north edge. It keeps inside the diagonals, so that two arches never cross."""
    crown = (depth - 50) * 1j
    foot = corner(0) + complex(depth * 0.52, depth * 0.5)
    mirrored = -foot.conjugate()
    return spline(corner(0), foot, crown - 27, crown, crown + 27, mirrored, corner(1), steps=14)


def _hub(printed: Tile, ends: list[int], areas: tuple[Area, ...]) -> complex | None:
    if not ends or (len(ends) == 1 and areas):
        return None
    if printed.shows("cloister") or "volcano" in printed.marks:
        return 0j
    # Three roads pull their junction away from the fourth side, which has other uses.
    return sum(map(port_place, ends)) * (0.16 if areas or printed.marks else 0.04)


def _spur(port: int, hub: complex | None) -> Curve:
    start = port_place(port)
    if hub is None:
        inside = start * (1 - (_GATE_DEPTH + 1) / 50)
        return _overrun(tuple(start + (inside - start) * step / 8 for step in range(9)))
    sway = start * 0.1j
    return _overrun(spline(start, start * 0.6, hub + start * 0.4 + sway, hub))


def _through(printed: Tile, areas: tuple[Area, ...], first: int, last: int) -> Curve:
    if last - first != PORTS // 2:
        edge = (first if last - first == 3 else last) // 3
        bend = spline(-50j, -38j, 1 - 25j, 13 - 13j, 25 - 1j, 38, 50, steps=10)
        return _overrun(turned_curve(bend, edge))
    edge = first // 3
    inland = [turned(place, -edge) for area in areas for each in area.borders for place in each]
    if len(areas) == 1 and len(areas[0].borders) == 2:
        course = spline(-50j, -17j, 17j, 50j, steps=28)
    elif inland or printed.marks:
        # It swerves round a city or a forest, or to leave room for a landmark.
        crowding = sum(place.real for place in inland)
        swerve = 15 if not inland else 0 if printed.shows("machine") else 7
        swerve *= -1 if crowding > 0 else 1
        course = spline(-50j, -30j, swerve - 24j, swerve, swerve + 24j, 30j, 50j, steps=14)
    else:
        handles = -38j, 4.5 - 32j, 4.5 - 20j, 4.5 - 6j, -4.5 + 6j, -4.5 + 20j, -4.5 + 32j, 38j
        course = spline(-50j, *handles, 50j, steps=10)
    return _overrun(turned_curve(course, edge))


def _overrun(course: Curve) -> Curve:
    before, after = ((end * _OVERRUN,) * (from_edge(end) < 1) for end in (course[0], course[-1]))
    return (*before, *course, *after)
