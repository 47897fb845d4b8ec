"""The ship on the water, in millimetres and seconds. Nothing else in the game imports pymunk."""

from itertools import pairwise
from math import cos, sin

import pymunk

from tabletop.games.fluss_der_drachen import river
from tabletop.games.fluss_der_drachen.pose import PER_MM, PER_RADIAN, Berth
from tabletop.games.fluss_der_drachen.wind import DRAG, TOP_SPEED

_KEEL = 1.5
"""The drag across the hull, as a multiple of that along it."""
_BEAM_WIND = 0.85
"""How much of a wind from the side the sail catches."""
_VANE = 26.0
"""How hard wind and water swing the hull into line, bow or stern first."""
_SPIN_DRAG = 7.0
_BANK_RADIUS = 10
"""The banks are thicker than the ship can sail in a step, so that it never passes through one."""


class Ship:
    """A hull of mass 1 between slippery banks."""

    def __init__(self, berth: Berth) -> None:
        self._space = pymunk.Space()
        ends = (-river.HULL_HALF_LENGTH, 0), (river.HULL_HALF_LENGTH, 0)
        self._body = pymunk.Body(1, pymunk.moment_for_segment(1, *ends, river.HULL_RADIUS))
        self._body.position, self._body.angle = berth.mast, berth.angle
        hull = pymunk.Segment(self._body, *ends, river.HULL_RADIUS)
        hull.elasticity = 0.25
        self._space.add(self._body, hull)
        for start, end in _BANKS:
            bank = pymunk.Segment(self._space.static_body, start, end, _BANK_RADIUS)
            bank.elasticity = 1
            self._space.add(bank)
        self.mast: river.Point = berth.mast
        self.speed = 0.0
        self.berth = berth

    def sail(self, wind: river.Point, seconds: float, drag: float = DRAG) -> None:
        """Move on under a wind of length 1 at most."""
        body = self._body
        bow = cos(body.angle), sin(body.angle)
        ahead, abeam = _resolved(body.velocity, bow)
        wind_ahead, wind_abeam = _resolved(wind, bow)
        thrust = TOP_SPEED * DRAG
        along = thrust * wind_ahead - drag * ahead
        across = thrust * _BEAM_WIND * wind_abeam - drag * _KEEL * abeam
        body.force = along * bow[0] - across * bow[1], along * bow[1] + across * bow[0]
        askew = wind_ahead * wind_abeam + 2 * ahead * abeam / TOP_SPEED**2
        body.torque = body.moment * (_VANE * askew - _SPIN_DRAG * body.angular_velocity)
        self._space.step(seconds)
        x, y = self.mast = body.position
        self.speed = body.velocity.length
        self.berth = Berth(round(x * PER_MM), round(y * PER_MM), round(body.angle * PER_RADIAN))


def _resolved(vector: river.Point, bow: river.Point) -> river.Point:
    """Its parts along the hull and across it."""
    return vector[0] * bow[0] + vector[1] * bow[1], vector[1] * bow[0] - vector[0] * bow[1]


_OUTLINE = river.shore(_BANK_RADIUS)[::2]
_BANKS = tuple(pairwise((*_OUTLINE, _OUTLINE[0])))
