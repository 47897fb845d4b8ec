"""How the ship and the race stand at one instant, in the whole numbers that are stored."""

from functools import lru_cache
from math import atan2, hypot
from typing import NamedTuple

from tabletop.engine.motion import Channels
from tabletop.engine.values import Value
from tabletop.games.fluss_der_drachen import river
from tabletop.games.fluss_der_drachen.pieces import Landscape

PER_MM = 10
PER_RADIAN = 100
FULL = 100


class Berth(Value, frozen=True):
    """Where the ship is."""

    x: int
    y: int
    """Of the mast, in tenths of a millimetre."""
    heading: int
    """Of the bow, in hundredths of a radian, clockwise from the right."""

    @property
    def mast(self) -> river.Point:
        return self.x / PER_MM, self.y / PER_MM

    @property
    def angle(self) -> float:
        return self.heading / PER_RADIAN

    def is_over(self, landscape: Landscape) -> bool:
        """Whether the mast is over the pebbles of this mooring."""
        x, y = river.MOORINGS[landscape].at
        apart = (self.x - x * PER_MM) ** 2 + (self.y - y * PER_MM) ** 2
        return apart <= (river.PEBBLES_RADIUS * PER_MM) ** 2

    @property
    def mooring(self) -> Landscape | None:
        return next(filter(self.is_over, river.MOORINGS), None)


@lru_cache(maxsize=512)
def way_to(ship: Berth, landscape: Landscape) -> float:
    """How far the mooring is along the river, in millimetres."""
    return abs(river.MOORINGS[landscape].reach - river.reach_of(ship.mast))


IN_HARBOUR = Berth(river.HARBOUR[0] * PER_MM, river.HARBOUR[1] * PER_MM, 15)


class Pose(NamedTuple):
    """The channels of a run's motion."""

    x: int
    y: int
    heading: int
    """As in a `Berth`. It is never wrapped, so that a turning ship is drawn the short way round."""
    wind_x: int = 0
    wind_y: int = 0
    """The wind at the sail, of length `FULL` at its strongest."""
    gap: int = 0
    """From the straw's tip to the mast, in millimetres."""
    breath: int = FULL
    """What the blower has left."""
    call: int = 0
    """How much of "Ratzfatz" has been said, up to `FULL`."""
    tumble: int = 0
    """How far through its tumble the die is, up to `FULL`. It is 0 for a die at rest."""

    @classmethod
    def at_rest(cls, berth: Berth) -> "Pose":
        return cls(berth.x, berth.y, berth.heading)

    @property
    def berth(self) -> Berth:
        return Berth(self.x, self.y, self.heading)

    @property
    def wind(self) -> float:
        """Its strength, from 0 to 1."""
        return min(hypot(self.wind_x, self.wind_y) / FULL, 1)

    @property
    def wind_angle(self) -> float:
        """The way that it blows, in radians. The straw lies the other way from the mast."""
        return atan2(self.wind_y, self.wind_x)


CHANNELS = Channels(smooth=len(Pose._fields))
