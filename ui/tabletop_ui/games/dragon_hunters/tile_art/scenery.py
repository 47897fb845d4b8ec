"""Everything that stands upright on a turned tile: landmarks, towers, houses and trees."""

from collections.abc import Iterator, Sequence
from functools import cache
from random import Random
from typing import NamedTuple

from tabletop.games.dragon_hunters.tiles import census, face
from tabletop_ui.games.dragon_hunters.tile_art.curves import (
    HALF,
    evenly,
    length,
    turned,
)
from tabletop_ui.games.dragon_hunters.tile_art.layout import layout
from tabletop_ui.games.dragon_hunters.tile_art.plan import plan
from tabletop_ui.games.dragon_hunters.tile_art.survey import GRID, STEP, Room, survey

_FILL = 999
"""As many as there is room for."""


class Prop(NamedTuple):
    name: str
    place: complex


class _Crop(NamedTuple):
    """A family of props, and how to sow them."""

    names: Sequence[str]
    radius: float
    """What each keeps to itself. Less than it measures, if they are to overlap."""
    from_border: float
    from_edge: float
    most: int = _FILL
    huddled: bool = False
    """Whether they keep together, as a copse does."""


_HOUSES = [f"house-{number}" for number in (1, 2, 3, 4, 5, 6, 7, 8, 1, 2, 4, 5)]
_WOOD = ("forest-oak-1", "forest-oak-2", "forest-oak-3", "forest-fir-1", "forest-fir-2")
_COTTAGES = _Crop(("cottage-1", "cottage-2", "cottage-3"), 7, 8, 10, most=3)
_CROPS = {
    "city": (
        _Crop(("hall-1", "hall-2"), 10, 18, 16, most=1),
        _Crop(_HOUSES, 6.8, 11, 10),
        _Crop(("hut-1", "hut-2", "hut-1", "hut-2", "sapling", "sapling", "stall"), 4.8, 8, 8),
    ),
    "forest": (_Crop(_WOOD, 3.7, 3, 9), _Crop(("thicket",), 2.2, 0, 5)),
    "field": (
        _Crop(("wheat", "furrows", "pond", "sheep", "sheep", "haystacks"), 11, 15, 13, most=1),
        _Crop(("oak", "oak", "birch", "apple"), 3.8, 13, 11, most=3, huddled=True),
        _Crop(("bush", "bush", "sapling", "rocks"), 5, 7, 7, most=2),
        _Crop(("daisies", "poppies", "buttercups", "daisies"), 6, 7, 6, most=3),
    ),
}
_SEAM_HOUSES = ((("house-1", -14 + 1j), ("house-4", 15 - 1j)), (("house-2", -15), ("house-5", 13)))
_SEAM_TREES = (
    ("thicket", -42),
    ("forest-oak-1", -33 + 1j),
    ("forest-fir-1", -24 - 2j),
    ("forest-oak-2", -15 + 2j),
    ("forest-oak-3", -5 - 2j),
    ("forest-fir-2", 5 + 2j),
    ("forest-oak-1", 14 - 2j),
    ("forest-oak-3", 24 + 2j),
    ("forest-oak-2", 33 - 1j),
    ("thicket", 42),
)
_SEAMS = {"city": (_SEAM_HOUSES, 7), "forest": ((_SEAM_TREES, _SEAM_TREES), 3.4)}
"""What stands astride a level edge and an upright one, and its radius. Each tile draws its half."""
_GATES = ("gate-south", "gate-east", "gate-south", "gate-west")
_HAMLET_REACH = 27
_JITTER = 1.1
_WIDEST = 9


class _Plot:
    """The props so far, and how far each place of the unturned grid is from the nearest."""

    def __init__(self, turns: int, chance: Random) -> None:
        self.props: list[Prop] = []
        self._turns = turns
        self._chance = chance
        self._free: Room = {}

    def reserve(self, place: complex, radius: float, reach: float = _WIDEST) -> None:
        """It matters only to props no wider than `reach`."""
        nearest = complex(round(place.real / STEP), round(place.imag / STEP)) * STEP
        for offset in _disc(round(radius + reach) + 2):
            other = nearest + offset
            free = abs(other - place) - radius
            if free < self._free.get(other, HALF):
                self._free[other] = free

    def put(self, name: str, place: complex, radius: float, reach: float = _WIDEST) -> None:
        self.props.append(Prop(name, turned(place, self._turns)))
        self.reserve(place, radius, reach)

    def sow(self, crop: _Crop, room: Room) -> None:
        chance = self._chance
        least = crop.from_border
        places = [place for place in _shuffled(crop.from_edge) if room.get(place, -1) >= least]
        # Cutting the pack is far quicker than shuffling it again.
        cut = int(chance.random() * len(places))
        places = places[cut:] + places[:cut]
        if crop.huddled and places:
            heart = places[0]
            places.sort(key=lambda place: abs(place - heart))
        elif crop.most == _FILL:
            # Working inwards from the border leaves fewer gaps.
            places.sort(key=lambda place: room[place] // STEP)
        left = crop.most
        for place in places:
            if not left:
                break
            if self._free.get(place, HALF) >= crop.radius:
                nudge = complex(chance.uniform(-1, 1), chance.uniform(-1, 1)) * _JITTER
                self.put(chance.choice(crop.names), place + nudge, crop.radius, crop.radius)
                left -= 1


@cache
def _shuffled(margin: float) -> list[complex]:
    """The places of the grid that are so far from the edge."""
    places = [place for place, side in GRID.items() if side >= margin]
    Random(0).shuffle(places)
    return places


@cache
def _disc(radius: int) -> list[complex]:
    reach = range(-(radius // STEP) * STEP, radius + 1, STEP)
    return [complex(x, y) for x in reach for y in reach if abs(complex(x, y)) <= radius]


@cache
def scenery(tile: str, turns: int, variety: int) -> tuple[Prop, ...]:
    """In the order of painting: from back to front, and then the landmarks."""
    chance = Random(f"{tile} {turns} {variety}")
    plot, ground, rooms = _Plot(turns, chance), plan(tile), survey(tile).rooms
    kinds = {index: census()[tile].segments[index].kind for index in rooms}
    meadow = {p: clear for i in rooms if kinds[i] == "field" for p, clear in rooms[i].items()}
    landmarks = layout(tile).landmarks
    for landmark in landmarks:
        plot.reserve(landmark.place, landmark.radius - 1)
    for name, place, radius in _seams(tile, turns):
        plot.put(name, turned(place, -turns), radius)
    for gate in ground.gates:
        plot.put(_GATES[_side(turned(gate, turns))], gate, 9)
    for place in evenly(ground.gates, 6) if len(ground.gates) == 2 else ():
        plot.reserve(place, 5)
    for place in _towers(tile):
        plot.put("tower" if chance.random() < 0.4 else "tower-roofed", place, 4.5)
    for well in (landmark.place for landmark in landmarks if landmark.name == "well"):
        green = {p: clear for p, clear in meadow.items() if abs(p - well) < _HAMLET_REACH}
        plot.sow(_COTTAGES, green)
    for index, kind in kinds.items():
        for crop in _CROPS[kind] if kind != "field" else ():
            plot.sow(crop, rooms[index])
    for crop in _CROPS["field"]:
        plot.sow(crop._replace(most=chance.randint(crop.most // 2, crop.most)), meadow)
    return (
        *sorted(plot.props, key=lambda prop: (prop.place.imag, prop.place.real)),
        *(Prop(landmark.name, turned(landmark.place, turns)) for landmark in landmarks),
    )


def _seams(tile: str, turns: int) -> Iterator[tuple[str, complex, float]]:
    for edge, kind in enumerate(face(tile, turns).edges):
        if kind in _SEAMS:
            rows, radius = _SEAMS[kind]
            for name, offset in rows[edge % 2]:
                yield name, turned(-HALF * 1j, edge) + turned(offset, edge % 2), radius


def _towers(tile: str) -> Iterator[complex]:
    ground = plan(tile)
    taken = list(ground.gates)
    for area in ground.areas:
        if census()[tile].segments[area.segment].kind == "city":
            for border in area.borders:
                stations = evenly(border, 10)
                for place in stations[2:9:3] if length(border) > 135 else stations[3:8:4]:
                    if all(abs(place - other) > 18 for other in taken):
                        taken.append(place)
                        yield place


def _side(place: complex) -> int:
    """The nearest edge."""
    return min(range(4), key=lambda edge: turned(place, -edge).imag)
