"""Where the princess and the sliders are at one instant, and how that is written as integers."""

from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import degrees, radians
from typing import Annotated, NamedTuple

from msgspec import Meta

from tabletop.engine.motion import SECOND, Channels, Motion
from tabletop.games.drachenturm.shapes import Point
from tabletop.games.drachenturm.tower import MARK, TOP

UNITS_PER_MM = 4
PRINCE = 0
"""His slider comes first."""
_STEPS = 8
"""Sinking and lifting are counted in so many steps."""
_EACH = 4

_Coordinate = Annotated[int, Meta(ge=-10_000, le=10_000)]
Spot = tuple[_Coordinate, _Coordinate]
"""A point as it is stored."""


class Princess(NamedTuple):
    x: float
    y: float
    storey: int
    sunk: float = 0.0
    """From 0 on her feet to 1 out of sight, down a hole or over an edge."""

    @property
    def at(self) -> Point:
        return self.x, self.y


class Slider(NamedTuple):
    x: float
    y: float
    """The middle of the blade. The handle trails behind it."""
    facing: float
    """In radians, clockwise from the right. It is not wrapped, so it can be interpolated."""
    lifted: float = 1.0
    """From 0 on the floor to 1 in the air, where it touches nothing."""

    @property
    def at(self) -> Point:
        return self.x, self.y


class Figures(NamedTuple):
    """A pose in millimetres."""

    princess: Princess
    sliders: tuple[Slider, ...]


def spot(point: Point) -> Spot:
    return round(point[0] * UNITS_PER_MM), round(point[1] * UNITS_PER_MM)


def point_of(stored: Spot) -> Point:
    return stored[0] / UNITS_PER_MM, stored[1] / UNITS_PER_MM


def channels(sliders: int) -> Channels:
    """Twenty samples a second. The storey changes only between motions, so it is no switch."""
    return Channels(smooth=_EACH * (1 + sliders), every=SECOND // 20)


def pack(figures: Figures) -> tuple[int, ...]:
    her = figures.princess
    pose = [*spot(her.at), her.storey, round(her.sunk * _STEPS)]
    for x, y, facing, lifted in figures.sliders:
        pose += (*spot((x, y)), round(degrees(facing)), round(lifted * _STEPS))
    return tuple(pose)


def princess_in(pose: Sequence[float]) -> Princess:
    x, y, storey, sunk = pose[:_EACH]
    return Princess(x / UNITS_PER_MM, y / UNITS_PER_MM, round(storey), sunk / _STEPS)


def storeys_in(motion: Motion) -> Iterator[int]:
    """Each that the princess is on."""
    _x, _y, storey, *_ = motion.columns
    return accumulate(storey)


def slider_in(pose: Sequence[float], slider: int) -> Slider:
    x, y, facing, lifted = pose[_EACH * (slider + 1) : _EACH * (slider + 2)]
    return Slider(x / UNITS_PER_MM, y / UNITS_PER_MM, radians(facing), lifted / _STEPS)


def unpack(pose: Sequence[float]) -> Figures:
    sliders = range(len(pose) // _EACH - 1)
    return Figures(princess_in(pose), tuple(slider_in(pose, slider) for slider in sliders))


_RESTS = (
    Slider(MARK[0] + 21, MARK[1], radians(180)),
    Slider(-82, -84, radians(45)),
    Slider(-82, 84, radians(-45)),
    Slider(104, -92, radians(125)),
)


def opening(sliders: int) -> Figures:
    """Before the clock starts: the prince waits behind her, and the knights round the balcony."""
    return Figures(Princess(*MARK, TOP), _RESTS[:sliders])
